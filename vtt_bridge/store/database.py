"""Opens the file, and brings its format up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from vtt_bridge.errors import Problem

FILE_NAME = "tables.sqlite3"
PATIENCE = 5  # seconds to wait while another program writes

# The format's version is the length of this list. A released step is never edited: add another.
# State is JSON in the shape of the structs in rules/state.py and table/state.py.
MIGRATIONS = [
    (
        "CREATE TABLE tables (id TEXT PRIMARY KEY, header BLOB NOT NULL)",
        """CREATE TABLE tokens (
            table_id TEXT NOT NULL, id TEXT NOT NULL, token BLOB NOT NULL,
            PRIMARY KEY (table_id, id))""",
        # Catalog entries as they read when a case or a coating began.
        """CREATE TABLE entries (
            table_id TEXT NOT NULL, version TEXT NOT NULL, entry BLOB NOT NULL,
            PRIMARY KEY (table_id, version))""",
        # The table's own: the GM's homebrew, and what other modules have registered.
        """CREATE TABLE packs (
            table_id TEXT NOT NULL, id TEXT NOT NULL, pack BLOB NOT NULL,
            PRIMARY KEY (table_id, id))""",
        # A row for each accepted command. `seqs` is every viewer's seq after it.
        """CREATE TABLE log (
            table_id TEXT NOT NULL, number INTEGER NOT NULL, viewer TEXT NOT NULL,
            command_id TEXT NOT NULL, event TEXT NOT NULL, reply BLOB NOT NULL,
            seqs BLOB NOT NULL, told BLOB NOT NULL, undo BLOB,
            PRIMARY KEY (table_id, number), UNIQUE (table_id, viewer, command_id))""",
        # The events behind a long skip's summaries, as JSON compressed with Zstandard.
        """CREATE TABLE details (
            table_id TEXT NOT NULL, number INTEGER NOT NULL, token_id TEXT NOT NULL,
            batch INTEGER NOT NULL, events BLOB NOT NULL,
            PRIMARY KEY (table_id, number, token_id, batch))""",
        "CREATE TABLE keys (hash BLOB PRIMARY KEY, table_id TEXT NOT NULL, viewer TEXT NOT NULL)",
    ),
]


@contextmanager
def transaction(db: sqlite3.Connection, wait: bool = True) -> Iterator[None]:
    db.execute(f"PRAGMA busy_timeout = {1000 * PATIENCE * wait}")
    try:
        db.execute("BEGIN IMMEDIATE")
    finally:
        db.execute(f"PRAGMA busy_timeout = {1000 * PATIENCE}")
    with db:
        yield


def open_folder(folder: Path) -> sqlite3.Connection:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # It holds the dice's secret.
        return connect(folder / FILE_NAME)
    except (OSError, sqlite3.Error) as error:
        raise Problem(f"Can't open {folder / FILE_NAME}: {error}") from error


def connect(path: Path | str, called: Path | None = None) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=PATIENCE, isolation_level=None)

    def version() -> int:
        return int(db.execute("PRAGMA user_version").fetchone()[0])

    if version() > len(MIGRATIONS):
        raise Problem(f"{called or path} was written by a newer vtt-bridge. Upgrade to open it.")
    db.execute("PRAGMA journal_mode = WAL")
    db.execute("PRAGMA synchronous = FULL")
    if version() < len(MIGRATIONS):
        with transaction(db):
            for statements in MIGRATIONS[version() :]:  # Another process may have got here first.
                for statement in statements:
                    db.execute(statement)
            db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
    return db
