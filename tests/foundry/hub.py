"""The stand-in's server: it puts changes in order, and sends every one to every browser."""

import asyncio
import itertools
import json
import threading
from pathlib import Path

from aiohttp import web

STANDIN = Path(__file__).parent / "standin"


class Hub:
    def __init__(self, modules, world, documents, settings):
        self.world = world
        self._clock = itertools.count(1)
        self.changes = [{"action": "create", "name": n, "data": d, "time": 0} for n, d in documents]
        self.changes += [
            {"action": "setting", "key": key, "text": json.dumps(value)}
            for key, value in settings.items()
        ]
        self.overheard = {}  # by user: all that their browsers were sent
        self._browsers = {}
        app = web.Application()
        app.router.add_get("/game", self._page)
        app.router.add_get("/hub", self._browser)
        app.router.add_static("/standin", STANDIN)
        app.router.add_static("/modules", modules)
        self._runner = web.AppRunner(app, shutdown_timeout=0.1)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._run(self._runner.setup())
        self._run(web.TCPSite(self._runner, "127.0.0.1", 0).start())
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(timeout=30)

    def stop(self):
        self._run(self._runner.cleanup())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _page(self, _):
        return web.FileResponse(STANDIN / "index.html")

    def _send(self, message, wanted=lambda line, user: True):
        for line, user in self._browsers.items():
            if wanted(line, user):
                self.overheard.setdefault(user, []).append(message)
                line.put_nowait(message)

    async def _browser(self, request):
        socket, user, line = web.WebSocketResponse(), request.query["user"], asyncio.Queue()
        await socket.prepare(request)

        async def pump():
            while True:
                await socket.send_json(await line.get())

        self._send({"kind": "presence", "user": user, "active": True})
        self._browsers[line] = user
        state = {"online": list(self._browsers.values()), "changes": list(self.changes)}
        welcome = {"kind": "welcome", "world": self.world, "user": user, **state}
        self._send(welcome, lambda other, _: other is line)
        pumping = asyncio.create_task(pump())
        try:
            async for text in socket:
                self._hear(text.json(), line, user)
        finally:
            pumping.cancel()
            del self._browsers[line]
            if user not in self._browsers.values():
                self._send({"kind": "presence", "user": user, "active": False})
        return socket

    def _hear(self, message, line, user):
        if message["kind"] == "echo":
            line.put_nowait(message)
        elif message["kind"] == "change":
            self.changes.append(message | {"user": user, "time": next(self._clock)})
            self._send(self.changes[-1])
        else:
            to = message.get("recipients")
            self._send(
                message | {"sender": user},
                lambda other, name: other is not line and (to is None or name in to),
            )
