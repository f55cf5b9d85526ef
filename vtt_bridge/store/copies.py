"""Backups and exports. Each is a store of its own, so an old one is upgraded as any store is."""

import secrets
import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from msgspec import json, structs

from vtt_bridge.errors import Problem
from vtt_bridge.store import database, tables
from vtt_bridge.table.state import Header

Report = Callable[[float], None]  # how much is done, from 0 to 1
PAGES, ROWS = 1000, 500  # between reports


@contextmanager
def _new_store(path: Path) -> Iterator[sqlite3.Connection]:
    """It gets its name only once it is whole."""
    if path.exists():
        raise Problem(f"{path} is there already, and was left alone. Choose another name.")
    try:
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            part = Path(folder, "part")
            part.touch(0o600)  # It holds the dice's secret.
            with closing(database.connect(part)) as db:
                db.execute("PRAGMA journal_mode = OFF")  # A failed copy is thrown away.
                yield db
                db.execute("PRAGMA journal_mode = DELETE")  # one file, with nothing beside it
            part.replace(path)
    except (OSError, sqlite3.Error) as error:
        raise Problem(f"Can't write {path}: {getattr(error, 'strerror', error)}.") from error


def back_up(db: sqlite3.Connection, path: Path, report: Report) -> None:
    """Every table and key, as they stood at one moment."""
    with _new_store(path) as copy:
        _copy_all(db, copy, "The store", report)


def export(db: sqlite3.Connection, table_id: str, path: Path, report: Report) -> None:
    with _new_store(path) as copy, database.transaction(copy), _one_moment(db):
        _copy_table(db, table_id, copy, table_id, report)


@contextmanager
def opened(path: Path, report: Report) -> Iterator[sqlite3.Connection]:
    """An export or a backup, upgraded in a scratch copy so that the file stays as it is."""
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder, path.name)
        try:
            with (
                closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as file,
                closing(sqlite3.connect(scratch)) as copy,
            ):
                copy.execute("PRAGMA synchronous = OFF")
                _copy_all(file, copy, str(path), report)
                if not copy.execute("PRAGMA user_version").fetchone()[0]:
                    raise sqlite3.DatabaseError("it holds no table")
            db = database.connect(scratch, called=path)
            tables.names(db)
        except sqlite3.Error as error:
            raise Problem(f"{path} is not an export or a backup, or not whole: {error}.") from None
        with closing(db):
            yield db


def adopt(
    source: sqlite3.Connection, table_id: str, db: sqlite3.Connection, name: str, report: Report
) -> str:
    """Add a copy of the table under a new id, so that nothing is overwritten."""
    new_id = secrets.token_hex(6)
    _copy_table(source, table_id, db, new_id, report)
    (header,) = db.execute("SELECT header FROM tables WHERE id = ?", (new_id,)).fetchone()
    renamed = structs.replace(json.decode(header, type=Header), name=name)
    db.execute("UPDATE tables SET header = ? WHERE id = ?", (json.encode(renamed), new_id))
    return new_id


@contextmanager
def _one_moment(db: sqlite3.Connection) -> Iterator[None]:
    """All reads see the same state, while a server goes on writing."""
    with db:
        db.execute("BEGIN")
        db.execute("SELECT count(*) FROM sqlite_schema").fetchall()  # The first read fixes it.
        yield


def _copy_all(
    source: sqlite3.Connection, copy: sqlite3.Connection, what: str, report: Report
) -> None:
    with _one_moment(source):
        source.backup(copy, pages=PAGES, progress=lambda _, left, of: report(1 - left / (of or 1)))
    (verdict,) = copy.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise Problem(f"{what} is damaged: {verdict.splitlines()[-1]}.")


def _copy_table(
    source: sqlite3.Connection, table_id: str, db: sqlite3.Connection, new_id: str, report: Report
) -> None:
    """Keys stay behind, or whoever passed a table on could still get into it."""
    listed = db.execute("SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'keys'")
    # The first column is always the table's id.
    parts = {
        part: [row[1] for row in db.execute(f"PRAGMA table_info({part})")]
        for (part,) in listed.fetchall()
    }
    done, total = 0, 0
    for part, (owner, *_) in parts.items():
        query = f"SELECT count(*) FROM {part} WHERE {owner} = ?"
        total += source.execute(query, (table_id,)).fetchone()[0]
    for part, (owner, *rest) in parts.items():
        # Ordered by a list of row ids, so that the rows themselves are not sorted.
        own = f"rowid IN (SELECT rowid FROM {part} WHERE {owner} = ?)"
        query = f"SELECT ?, {', '.join(rest)} FROM {part} WHERE {own} ORDER BY rowid"
        found = source.execute(query, (new_id, table_id))
        while rows := found.fetchmany(ROWS):
            db.executemany(f"INSERT INTO {part} VALUES (?{', ?' * len(rest)})", rows)
            done += len(rows)
            report(done / total)
