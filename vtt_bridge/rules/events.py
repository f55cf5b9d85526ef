"""Something that happened, with the circumstances that decide who may hear of it."""

from msgspec import Struct

from vtt_bridge.errors import Json


class About(Struct, frozen=True, eq=False, array_like=True, gc=False):
    """Whom and what an event concerns. A case's events share one, for as long as it holds."""

    token: str = ""  # With none, it concerns the whole table.
    name: str = ""
    owners: tuple[str, ...] = ()
    hidden: bool = False
    # Of the affliction or coating behind it, as they stood at that moment:
    secret: bool = False
    shown: bool = True
    revealed: tuple[str, ...] = ()
    exposing: bool = False  # It happened as the victim met the affliction.
    entry: str = ""
    entry_name: str = ""


class Event(Struct, eq=False, array_like=True, gc=False):
    kind: str
    time: int
    about: About
    facts: Json

    def in_full(self) -> Json:
        """As in schemas/event.json."""
        about, whole = self.about, {"kind": self.kind, "time": self.time}
        if about.token:
            whole["token"], whole["name"] = about.token, about.name
        if about.entry:
            whole["entry"], whole["entry_name"] = about.entry, about.entry_name
        return whole | self.facts
