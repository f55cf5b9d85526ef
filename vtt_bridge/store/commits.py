"""Group commit: the commands that finish together share one wait for the disk."""

import asyncio
import sqlite3
import time
from collections.abc import Callable
from typing import NamedTuple

from vtt_bridge.store.database import PATIENCE, transaction

RETRY, SLOW, MAX_LINGER = 0.02, 0.003, 0.01  # seconds


class Write(NamedTuple):
    run: Callable[[], None]
    done: asyncio.Future[None]
    give_up_at: float


class Commits:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._waiting: list[Write] = []
        self._linger = 0.0

    async def commit(self, write: Callable[[], None]) -> None:
        """Returns once what `write` does is on disk. If it raises, none of it is."""
        loop = asyncio.get_running_loop()
        if not self._waiting:
            loop.call_later(self._linger, self._flush)
        done = loop.create_future()
        self._waiting.append(Write(write, done, time.monotonic() + PATIENCE))
        await asyncio.shield(done)

    def _flush(self) -> None:
        group, self._waiting = self._waiting, []
        began = time.monotonic()
        self._write(group)
        # When tables queue for a slow disk, waiting as long again makes the next group larger.
        took = time.monotonic() - began
        self._linger = min(took, MAX_LINGER) if len(group) > 1 and took > SLOW else 0
        if self._waiting:
            asyncio.get_running_loop().call_later(RETRY, self._flush)

    def _write(self, group: list[Write]) -> None:
        try:
            # SQLite's own wait for another program's lock would hold up every table's reads.
            with transaction(self._db, wait=False):
                for write in group:
                    write.run()
        except Exception as error:
            if len(group) > 1:  # One table's fault must not fail another's command.
                for write in group:
                    self._write([write])
            elif _locked(error) and time.monotonic() < group[0].give_up_at:
                self._waiting += group
            else:
                group[0].done.set_exception(error)
        else:
            for write in group:
                write.done.set_result(None)


def _locked(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY
