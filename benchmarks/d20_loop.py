"""The baseline for a skip: the `d20` library and json, in one transaction, with no socket."""

import heapq
import json
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

import d20


def skip(tokens: int, saves_each: int, damage_dice: str | None) -> float:
    """Each token saves and takes damage once a period. Returns the seconds taken."""
    with tempfile.TemporaryDirectory() as data, closing(sqlite3.connect(Path(data) / "db")) as db:
        db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE log (event TEXT);"
        )
        health = dict.fromkeys(range(tokens), 10**8)
        queue = [(1, token) for token in health]
        start = time.perf_counter()
        with db:
            while queue[0][0] <= saves_each:
                due, token = queue[0]
                heapq.heapreplace(queue, (due + 1, token))
                total = d20.roll("1d20 - 50").total
                amount = d20.roll(damage_dice).total if damage_dice else 3
                health[token] -= amount
                save = {"kind": "save", "time": due, "token": token, "total": total, "target": 13}
                damage = {"kind": "damage", "time": due, "token": token, "amount": amount}
                db.execute("INSERT INTO log VALUES (?)", (json.dumps([save, damage]),))
        return time.perf_counter() - start
