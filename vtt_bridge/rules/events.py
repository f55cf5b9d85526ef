"""Something that happened, with the circumstances that decide who may hear of it."""

from msgspec import Struct

from vtt_bridge.errors import Json


class Event(Struct, frozen=True, array_like=True, gc=False):
    facts: Json  # as in schemas/event.json
    owners: tuple[str, ...] = ()
    hidden: bool = False
    # Of the affliction or coating behind it, as they stood at that moment:
    secret: bool = False
    shown: bool = True
    revealed: tuple[str, ...] = ()
    exposing: bool = False  # It happened as the victim met the affliction.
