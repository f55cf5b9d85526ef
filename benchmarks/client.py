"""A bare Socket.IO client, light enough that the time measured is the server's."""

import asyncio
import itertools
import json
from typing import Any

import aiohttp

_ids = itertools.count()


class Client:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self._socket = socket
        self.updates = 0

    @classmethod
    async def connect(cls, http: aiohttp.ClientSession, port: int, key: str) -> "Client":
        url = f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket"
        socket = await http.ws_connect(url, compress=15)  # Browsers offer compression too.
        await socket.receive_str()
        await socket.send_str("40" + json.dumps({"key": key}))
        if not (await socket.receive_str()).startswith("40"):
            raise RuntimeError("The server refused the key.")
        return cls(socket)

    async def _receive(self) -> str:
        async with asyncio.timeout(120):
            while (text := await self._socket.receive_str()) == "2":
                await self._socket.send_str("3")
        self.updates += text.startswith("42")
        return text

    async def send(self, event: str, **fields: Any) -> Any:
        await self._socket.send_str("421" + json.dumps([event, {"id": next(_ids), **fields}]))
        while not (text := await self._receive()).startswith("431"):
            pass
        (reply,) = json.loads(text[3:])
        if not reply["ok"]:
            raise RuntimeError(reply)
        return reply

    async def update(self) -> None:
        await self._receive()
