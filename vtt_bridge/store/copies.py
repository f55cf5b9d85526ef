"""Backups and exports. Each is a store of its own, so an old one is upgraded as any store is."""

import secrets
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from msgspec import json, structs

from vtt_bridge.errors import Problem
from vtt_bridge.store import database, tables
from vtt_bridge.table.state import Header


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
                yield db
                db.execute("PRAGMA journal_mode = DELETE")  # one file, with nothing beside it
            part.replace(path)
    except (OSError, sqlite3.Error) as error:
        raise Problem(f"Can't write {path}: {getattr(error, 'strerror', error)}.") from error


def back_up(db: sqlite3.Connection, path: Path) -> None:
    """Every table and key, as they stood at one moment."""
    with _new_store(path) as copy:
        db.backup(copy)
        _check(copy, "The store")


def export(db: sqlite3.Connection, table_id: str, path: Path) -> None:
    with _new_store(path) as copy, database.transaction(copy), db:
        db.execute("BEGIN")  # It reads one moment, while a server goes on writing.
        _copy_table(db, table_id, copy, table_id)


@contextmanager
def opened(path: Path) -> Iterator[sqlite3.Connection]:
    """An export or a backup, upgraded in a scratch copy so that the file stays as it is."""
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder, path.name)
        try:
            with (
                closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as file,
                closing(sqlite3.connect(scratch)) as copy,
            ):
                file.backup(copy)
                if not copy.execute("PRAGMA user_version").fetchone()[0]:
                    raise sqlite3.DatabaseError("it holds no table")
                _check(copy, str(path))
            db = database.connect(scratch, called=path)
            tables.names(db)
        except sqlite3.Error as error:
            raise Problem(f"{path} is not an export or a backup, or not whole: {error}.") from None
        with closing(db):
            yield db


def adopt(source: sqlite3.Connection, table_id: str, db: sqlite3.Connection, name: str) -> str:
    """Add a copy of the table under a new id, so that nothing is overwritten."""
    new_id = secrets.token_hex(6)
    _copy_table(source, table_id, db, new_id)
    (header,) = db.execute("SELECT header FROM tables WHERE id = ?", (new_id,)).fetchone()
    renamed = structs.replace(json.decode(header, type=Header), name=name)
    db.execute("UPDATE tables SET header = ? WHERE id = ?", (json.encode(renamed), new_id))
    return new_id


def _check(db: sqlite3.Connection, what: str) -> None:
    (verdict,) = db.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise Problem(f"{what} is damaged: {verdict.splitlines()[-1]}.")


def _copy_table(
    source: sqlite3.Connection, table_id: str, db: sqlite3.Connection, new_id: str
) -> None:
    """Keys stay behind, or whoever passed a table on could still get into it."""
    parts = db.execute("SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'keys'")
    for (part,) in parts.fetchall():
        # The first column is always the table's id.
        owner, *rest = (row[1] for row in db.execute(f"PRAGMA table_info({part})"))
        query = f"SELECT ?, {', '.join(rest)} FROM {part} WHERE {owner} = ? ORDER BY rowid"
        rows = source.execute(query, (new_id, table_id))
        db.executemany(f"INSERT INTO {part} VALUES (?{', ?' * len(rest)})", rows)
