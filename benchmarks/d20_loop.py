"""The baseline for a skip: the `d20` library and json, in one transaction, with no socket."""

import heapq
import json
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

import d20


def skip(tokens: int, intervals: list[int], seconds: int) -> float:
    """Each token takes damage and makes a save at each of `intervals`. Returns the time taken."""
    with tempfile.TemporaryDirectory() as data, closing(sqlite3.connect(Path(data) / "db")) as db:
        db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE log (event TEXT);"
        )
        health = dict.fromkeys(range(tokens), 10_000)
        queue = sorted((every, token, every) for token in health for every in intervals)
        start = time.perf_counter()
        with db:
            while queue[0][0] <= seconds:
                due, token, every = queue[0]
                heapq.heapreplace(queue, (due + every, token, every))
                health[token] -= 3
                roll = d20.roll("1d20 - 50")
                damage = {"kind": "damage", "time": due, "token": token, "amount": 3}
                save = {"kind": "save", "time": due, "token": token, "total": roll.total}
                db.execute("INSERT INTO log VALUES (?)", (json.dumps([damage, save]),))
        return time.perf_counter() - start
