"""Group commit: the commands that finish together share one wait for the disk."""

import asyncio
import sqlite3
from collections.abc import Callable

from vtt_bridge.store.database import transaction


class Commits:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._waiting: list[tuple[Callable[[], None], asyncio.Future[None]]] = []

    async def commit(self, write: Callable[[], None]) -> None:
        """Returns once what `write` does is on disk. If it raises, none of it is."""
        loop = asyncio.get_running_loop()
        if not self._waiting:
            loop.call_soon(self._flush)
        done = loop.create_future()
        self._waiting.append((write, done))
        await asyncio.shield(done)

    def _flush(self) -> None:
        group, self._waiting = self._waiting, []
        try:
            with transaction(self._db):
                for write, _ in group:
                    write()
        except Exception as error:
            for _, done in group:
                done.set_exception(error)
        else:
            for _, done in group:
                done.set_result(None)
