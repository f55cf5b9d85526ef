"""One command as its handler gets it: who asks, for what, and what they may touch."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any, Protocol

from vtt_bridge.errors import Json, Refusal, quoted, unknown
from vtt_bridge.rules.catalog import Catalog
from vtt_bridge.rules.entry import Entry
from vtt_bridge.rules.events import Event
from vtt_bridge.rules.state import Token
from vtt_bridge.table.news import secrecy
from vtt_bridge.table.state import GM, Table, Undo


class Past(Protocol):
    """What a table can ask of its log."""

    def undos(self, table: Table) -> Iterator[Undo]:
        """For each command that can be undone, newest first."""

    def told(self, table: Table, viewer: str, before: int) -> Iterator[Json]:
        """The viewer's log entries with a `seq` below `before`, newest first."""

    def details(self, table: Table, viewer: str, seq: int, token_id: str) -> Iterator[list[Event]]:
        """The unfiltered events behind a summary, in batches."""


@dataclass(slots=True)
class Request:
    viewer: str
    fields: Json
    table: Table  # as it stood when the command came
    catalog: Catalog
    past: Past
    done: Callable[[], float] = lambda: 0  # how far its work has got, while it runs
    approved: bool = False  # The GM has allowed this player's use of a restricted poison.

    def __getitem__(self, field: str) -> Any:
        return self.fields[field]

    def get(self, field: str, default: Any = None) -> Any:
        return self.fields.get(field, default)

    @property
    def from_gm(self) -> bool:
        return self.viewer == GM

    @property
    def entry(self) -> Entry:
        return self.catalog.entry(self["affliction"])

    def token(self, field: str = "token") -> Token:
        """The token that a field names."""
        return self.find(self[field], field)

    def tokens(self, field: str) -> list[Token]:
        return [self.find(name, field, index) for index, name in enumerate(self.get(field, ()))]

    def find(self, token_id: str, *place: str | int) -> Token:
        """To a player, a hidden token does not exist."""
        token = self.table.tokens.get(token_id)
        if token is None or not secrecy.sees(self.viewer, token):
            visible = (t.id for t in self.table.tokens.values() if secrecy.sees(self.viewer, t))
            raise unknown("token", token_id, visible, *place)
        return token

    def own_token(self, field: str = "token") -> Token:
        token = self.token(field)
        if not self.from_gm and self.viewer not in token.sheet.owners:
            raise Refusal("forbidden", f"{token.sheet.name} is not your token.", field)
        return token

    def opaque_id(self) -> str:
        """An id for something that this command makes. A count would give hidden ones away."""
        return blake2b(f"{self.viewer}\0{self['id']}".encode(), digest_size=8).hexdigest()

    def gm_only(self, *fields: str) -> None:
        for field in fields:
            if field in self.fields and not self.from_gm:
                raise Refusal("forbidden", f"Only the GM may send {quoted(field)}.", field)
