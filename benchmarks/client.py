"""A bare Socket.IO client, light enough that the time measured is the server's."""

import asyncio
import itertools
from typing import Any

import aiohttp
from msgspec import json

_ids = itertools.count()


class Client:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self.updates = 0
        self._socket = socket
        self._reply: asyncio.Future[str] = asyncio.Future()
        self._update: asyncio.Future[None] | None = None
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def connect(
        cls, http: aiohttp.ClientSession, port: int, key: str, compress: bool = True
    ) -> "Client":
        """Browsers offer compression, so this does too unless told not to."""
        url = f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket"
        socket = await http.ws_connect(url, compress=15 * compress)
        await socket.receive_str()
        await socket.send_str("40" + json.encode({"key": key}).decode())
        if not (await socket.receive_str()).startswith("40"):
            raise RuntimeError("The server refused the key.")
        return cls(socket)

    async def _read(self) -> None:
        async for message in self._socket:
            text = message.data
            if text.startswith("42"):
                self.updates += 1
                if self._update and not self._update.done():
                    self._update.set_result(None)
            elif text.startswith("43"):
                self._reply.set_result(text)
            elif text == "2":
                await self._socket.send_str("3")
        self._reply.cancel()

    async def send(self, event: str, **fields: Any) -> Any:
        self._reply = asyncio.Future()
        await self._socket.send_str(
            "421" + json.encode([event, {"id": next(_ids), **fields}]).decode()
        )
        (reply,) = json.decode((await self._reply)[3:])
        if not reply["ok"]:
            raise RuntimeError(event, reply)
        return reply

    async def has(self, updates: int) -> None:
        """Wait until it has had this many in all."""
        while self.updates < updates:
            self._update = asyncio.Future()
            await self._update
