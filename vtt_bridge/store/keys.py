"""Keys: long, random, stored hashed, and each good for one table and one viewer."""

import base64
import hashlib
import hmac
import secrets
import sqlite3
from typing import NamedTuple


class Holder(NamedTuple):
    table_id: str
    viewer: str


def _hashed(key: str) -> bytes:
    # A key has 256 random bits, so a slow hash would add nothing.
    return hashlib.sha256(key.encode(errors="replace")).digest()


def new_key() -> str:
    return secrets.token_urlsafe(32)


def derived_key(gm_key: str, salt: str) -> str:
    """A player's key, which a repeated invite can work out again though it was never stored."""
    digest = hmac.digest(gm_key.encode(), salt.encode(), "sha256")
    return base64.urlsafe_b64encode(digest).decode().rstrip("=")


def add(db: sqlite3.Connection, key: str, holder: Holder) -> None:
    db.execute("INSERT INTO keys VALUES (?, ?, ?)", (_hashed(key), *holder))


def issue(db: sqlite3.Connection, holder: Holder) -> str:
    key = new_key()
    add(db, key, holder)
    return key


def revoke(db: sqlite3.Connection, holder: Holder) -> None:
    db.execute("DELETE FROM keys WHERE table_id = ? AND viewer = ?", holder)


def holder_of(db: sqlite3.Connection, key: str) -> Holder | None:
    row = db.execute("SELECT table_id, viewer FROM keys WHERE hash = ?", (_hashed(key),)).fetchone()
    return Holder(*row) if row else None
