"""Hangs up on a client that has stopped reading. Engine.IO would queue for it without end."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from typing import Any

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

MAX_BYTES = 4_000_000
# One large skip can queue more than that at once, for a client that is reading well.
GRACE = 2.0  # seconds


class Outbox(asyncio.Queue[Any]):
    """One client's unsent packets. Its writer takes them all, whenever the network has room."""

    def __init__(self, overflow: Callable[["Outbox"], None]) -> None:
        super().__init__()
        self._overflow, self._bytes, self._since = overflow, 0, 0.0
        self._writers: deque[asyncio.Future[Any]] = deque()

    def get(self) -> asyncio.Future[Any]:  # type: ignore[override]
        """A future and not a coroutine, for which the writer's `wait_for` would start a task."""
        self._writers.append(writer := asyncio.get_running_loop().create_future())
        self._hand_over()
        return writer

    def _hand_over(self) -> None:
        while self._writers and self.qsize():
            if not (writer := self._writers.popleft()).cancelled():
                writer.set_result(self.get_nowait())

    def put_nowait(self, packet: Any) -> None:
        if self.empty():
            self._bytes, self._since = 0, time.monotonic()
        super().put_nowait(packet)
        self._hand_over()
        if self.qsize() and packet is not None and isinstance(packet.data, str):
            self._bytes += len(packet.data)
            if self._bytes > MAX_BYTES and time.monotonic() - self._since > GRACE:
                self._bytes = 0
                self._overflow(self)


class Backlogs:
    def __init__(self, io: Any) -> None:
        self._io = io
        self._upgrades: dict[str, web.Request] = {}  # by session, if it began by polling
        self._closing: set[asyncio.Task[None]] = set()
        io.eio.create_queue = lambda: Outbox(self._hang_up)

    @web.middleware
    async def note_upgrades(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        session = request.query.get("sid")
        if not session or hdrs.UPGRADE not in request.headers or session in self._upgrades:
            return await handler(request)
        self._upgrades[session] = request
        try:
            return await handler(request)
        finally:
            del self._upgrades[session]

    def _hang_up(self, outbox: Outbox) -> None:
        for session, socket in self._io.eio.sockets.items():
            if socket.queue is outbox and session in self._io.environ:
                # A polite close would wait its turn behind the queue.
                request = self._upgrades.get(session, self._io.environ[session]["aiohttp.request"])
                if hdrs.UPGRADE in request.headers and request.transport:
                    request.transport.abort()
                closing = asyncio.create_task(socket.close(wait=False, abort=True))
                self._closing.add(closing)
                closing.add_done_callback(self._closing.discard)
