"""Each table's present state. Start-up reads it as it stands, and replays nothing."""

import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import DecodeError, json

from vtt_bridge.errors import Problem, Refusal
from vtt_bridge.rules.catalog import Catalog, Pack
from vtt_bridge.rules.state import Token
from vtt_bridge.store.database import transaction
from vtt_bridge.table.draft import Draft
from vtt_bridge.table.state import Header, Scene, Table


def create(
    db: sqlite3.Connection, name: str, sample: bool = False, secret: bytes | None = None
) -> str:
    table_id = secrets.token_hex(6)
    header = Header(name, secret or secrets.token_bytes(32), Scene(), sample)
    with transaction(db):
        db.execute("INSERT INTO tables VALUES (?, ?)", (table_id, json.encode(header)))
    return table_id


@contextmanager
def reading(table_id: str) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, DecodeError, UnicodeError, KeyError) as error:
        advice = "Import it again from an export or a backup."
        raise Problem(f"The table {table_id} is damaged: {error}. {advice}") from error


def names(db: sqlite3.Connection) -> dict[str, str]:
    """By id, oldest first. One damaged table must not hide the rest."""
    found = {}
    for table_id, header in db.execute("SELECT id, header FROM tables ORDER BY rowid"):
        try:
            found[table_id] = json.decode(header, type=Header).name
        except (DecodeError, UnicodeError):
            found[table_id] = "(damaged)"
    return found


def last_played(db: sqlite3.Connection) -> str | None:
    for table in ("SELECT table_id FROM log", "SELECT id FROM tables"):
        if row := db.execute(f"{table} ORDER BY rowid DESC LIMIT 1").fetchone():
            return str(row[0])
    return None


def load(db: sqlite3.Connection, table_id: str, catalog: Catalog) -> Table:
    (header,) = db.execute("SELECT header FROM tables WHERE id = ?", (table_id,)).fetchone()
    table = Table(table_id, json.decode(header, type=Header))
    for name, token in db.execute("SELECT id, token FROM tokens WHERE table_id = ?", (table_id,)):
        table.tokens[name] = json.decode(token, type=Token)
    rows = db.execute("SELECT version, entry FROM entries WHERE table_id = ?", (table_id,))
    try:
        table.versions = {version: catalog.read(json.decode(entry)) for version, entry in rows}
    except Refusal as refusal:
        raise Problem(f"The table {table.header.name} can't be opened. {refusal.reason}") from None
    return table


def packs(db: sqlite3.Connection, table_id: str) -> dict[str, Pack]:
    rows = db.execute("SELECT id, pack FROM packs WHERE table_id = ? ORDER BY rowid", (table_id,))
    return {name: json.decode(pack, type=Pack) for name, pack in rows}


def save(db: sqlite3.Connection, draft: Draft) -> None:
    table = draft.table
    db.execute("UPDATE tables SET header = ? WHERE id = ?", (json.encode(table.header), table.id))
    for token_id in draft.touched:
        token = table.tokens.get(token_id)
        if token is None:
            db.execute("DELETE FROM tokens WHERE table_id = ? AND id = ?", (table.id, token_id))
        elif token is not draft.before.tokens.get(token_id):
            db.execute(
                "INSERT INTO tokens VALUES (?, ?, ?)"
                " ON CONFLICT (table_id, id) DO UPDATE SET token = excluded.token",
                (table.id, token_id, json.encode(token)),
            )
    for version in table.versions.keys() - draft.before.versions.keys():
        entry = json.encode(table.versions[version].data)
        db.execute("INSERT INTO entries VALUES (?, ?, ?)", (table.id, version, entry))
    before, after = draft.catalog_before.packs, draft.game.catalog.packs
    for name in before.keys() - after.keys():
        db.execute("DELETE FROM packs WHERE table_id = ? AND id = ?", (table.id, name))
    for name, pack in after.items():
        if pack is not before.get(name):
            db.execute("REPLACE INTO packs VALUES (?, ?, ?)", (table.id, name, json.encode(pack)))
