"""What each command did: its reply, what each viewer was told, and how to undo it."""

import bisect
import sqlite3
from collections.abc import Iterator

from msgspec import Raw, Struct, json

from vtt_bridge.commands.run import Result
from vtt_bridge.errors import Json
from vtt_bridge.rules.events import Event
from vtt_bridge.table.news.digest import unpack
from vtt_bridge.table.state import Table, Undo


class Telling(Struct):
    """The events of one update, kept once for all the viewers who got the same."""

    seqs: dict[str, int]
    time: int
    events: list[Raw]


class Log:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def append(self, viewer: str, command_id: str, event: str, reply: Json, result: Result) -> None:
        db, table = self._db, result.draft.table
        header = table.header
        tellings: dict[tuple[int, bytes], Telling] = {}
        for told_to, updates in result.told.updates.items():
            for part, update in enumerate(updates):
                same = part, b"".join(update["events"])
                telling = tellings.setdefault(same, Telling({}, update["time"], update["events"]))
                telling.seqs[told_to] = update["seq"]
        blobs = map(json.encode, (reply, header.seqs, list(tellings.values())))
        undo = json.encode(result.undo) if result.undo else None
        row = (table.id, header.logged, viewer, command_id, event, *blobs, undo)
        db.execute("INSERT INTO log VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row)

        for token_id, batches in result.told.details.items():
            rows = ((table.id, header.logged, token_id, *batch) for batch in enumerate(batches))
            db.executemany("INSERT INTO details VALUES (?, ?, ?, ?, ?)", rows)

    def reply_to(self, table: Table, viewer: str, command_id: str) -> Json | None:
        row = self._db.execute(
            "SELECT reply FROM log WHERE table_id = ? AND viewer = ? AND command_id = ?",
            (table.id, viewer, command_id),
        ).fetchone()
        return json.decode(row[0], type=Json) if row else None

    def undos(self, table: Table) -> Iterator[Undo]:
        number = table.header.undoable
        while number:
            query = "SELECT undo FROM log WHERE table_id = ? AND number = ?"
            undo = json.decode(self._db.execute(query, (table.id, number)).fetchone()[0], type=Undo)
            yield undo
            number = undo.earlier

    def told(self, table: Table, viewer: str, before: int) -> Iterator[Json]:
        newest = self._number_of(table, viewer, min(before - 1, table.header.seqs.get(viewer, 0)))
        rows = self._db.execute(
            "SELECT told FROM log WHERE table_id = ? AND number <= ? ORDER BY number DESC",
            (table.id, newest),
        )
        for (told,) in rows:
            own = [t for t in json.decode(told, type=list[Telling]) if viewer in t.seqs]
            for telling in sorted(own, key=lambda t: -t.seqs[viewer]):
                if (seq := telling.seqs[viewer]) < before:
                    yield {"seq": seq, "time": telling.time, "events": telling.events}

    def details(self, table: Table, viewer: str, seq: int, token_id: str) -> Iterator[list[Event]]:
        # Only a summary that this viewer got opens its details: the answer for any other update
        # must not depend on how much was hidden from them.
        entry = next(self.told(table, viewer, seq + 1), None)
        events = map(json.decode, entry["events"]) if entry and entry["seq"] == seq else ()
        if not any(e["kind"] == "summary" and e["token"] == token_id for e in events):
            return
        rows = self._db.execute(
            "SELECT events FROM details WHERE table_id = ? AND number = ? AND token_id = ?"
            " ORDER BY batch",
            (table.id, self._number_of(table, viewer, seq), token_id),
        )
        for (batch,) in rows:
            yield unpack(batch)

    def _number_of(self, table: Table, viewer: str, seq: int) -> int:
        """The command that brought this viewer to `seq`. Seqs only rise, so it can bisect."""

        def seq_after(number: int) -> int:
            query = "SELECT seqs FROM log WHERE table_id = ? AND number = ?"
            row = self._db.execute(query, (table.id, number)).fetchone()
            return json.decode(row[0], type=dict[str, int]).get(viewer, 0) if row else 0

        return bisect.bisect_left(range(table.header.logged + 1), seq, key=seq_after)
