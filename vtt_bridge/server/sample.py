"""The scene that a first start opens."""

import sqlite3

from vtt_bridge.commands.registry import perform
from vtt_bridge.commands.request import Request
from vtt_bridge.errors import Json, Problem, Refusal
from vtt_bridge.rules.catalog import Catalog
from vtt_bridge.store import tables
from vtt_bridge.store.database import transaction
from vtt_bridge.store.log import Log
from vtt_bridge.table.draft import Draft
from vtt_bridge.table.state import GM


def _token(
    name: str, at: tuple[int, int], color: str, health: int, stats: Json, *weapons: str
) -> Json:
    return {
        "id": name.lower(),
        "name": name,
        "position": {"x": at[0], "y": at[1]},
        "color": color,
        "health": {"value": health, "max": health},
        "stats": stats,
        "weapons": [{"id": weapon.lower(), "name": weapon} for weapon in weapons],
    }


def _stats(body: int, mind: int) -> Json:
    """The stats of every rule set, from two numbers between 1 and 5, so that any entry works."""
    return (
        {"stamina": body, "resolve": mind, "wits": mind, "larceny": 2, "perception": 2}
        | dict.fromkeys(("agy", "end", "spd", "sth"), 4 + 2 * body)
        | dict.fromkeys(("awr", "chm", "inl", "wil"), 4 + 2 * mind)
        | {"constitution": 3 + body, "cleverness": 3 + mind, "first_aid": 2 * mind}
        | {"con_save": body - 1, "fortitude": 3 + body, "reflex": 6, "will": 3 + mind}
        | {"level": 2, "medicine": 2 * mind}
    )


TOKENS = [
    _token("Rogue", (4, 4), "#8b6fd6", 7, _stats(2, 3), "Dagger", "Darts")
    | {"owners": ["Player 1"]},
    _token("Medic", (2, 6), "#3fa796", 7, _stats(2, 3), "Staff"),
    # No bonus against the first venom that a GM tries, so that it usually takes hold.
    _token("Guard", (7, 4), "#c9803a", 12, _stats(3, 2) | {"stamina": 0, "resolve": 0}, "Spear"),
    _token("Captain", (9, 2), "#c2504f", 14, _stats(4, 3), "Sword", "Crossbow"),
    _token("Ghoul", (10, 7), "#7d8f5a", 8, _stats(3, 1), "Claws") | {"traits": ["undead"]},
]
COMMANDS: list[tuple[str, Json]] = [
    ("token.sync", {"tokens": TOKENS}),
    ("dose.give", {"token": "rogue", "affliction": "recovery/curare", "count": 2}),
    ("dose.give", {"token": "rogue", "affliction": "recovery/liquor", "count": 3}),
    ("dose.give", {"token": "rogue", "treatment": "antivenom"}),
    (
        "weapon.coat",
        {"token": "ghoul", "weapon": "claws", "affliction": "recovery/rabies", "natural": True},
    ),
]


def create_sample(db: sqlite3.Connection, catalog: Catalog, secret: bytes | None = None) -> str:
    """Only the outcome is stored, so the GM starts with an empty log and nothing to undo."""
    table = tables.load(db, tables.create(db, "Sample scene", sample=True, secret=secret), catalog)
    draft = Draft(table, catalog, None)
    try:
        for event, fields in COMMANDS:
            request = Request(GM, fields, draft.table, catalog, Log(db))
            list(perform(event, request, draft))
    except Refusal as refusal:
        raise Problem(f"The sample scene can't be set up: {refusal.reason}") from None
    list(draft.finish())
    with transaction(db):
        tables.save(db, draft)
    return table.id
