"""How a function becomes an event. A command changes the table, and a query only reads it."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import TypeVar

from vtt_bridge.commands.request import Request
from vtt_bridge.errors import Json, Refusal
from vtt_bridge.table.draft import Draft

# A handler returns any further fields of its reply. One that can take long is a generator, and
# yields now and then so that other tables get a turn.
Handler = Callable[[Request, Draft], Json | Generator[None, None, Json | None] | None]
Reader = Callable[[Request], Json | Generator[None, None, Json]]
H = TypeVar("H", bound=Handler)


@dataclass(frozen=True)
class Command:
    handler: Handler
    players: bool  # Players may send it. The handler checks whose token it is.
    undoable: bool
    summarised: bool


@dataclass(frozen=True)
class Query:
    reader: Reader
    players: bool  # Players may send it. The reader gives each their own view.


COMMANDS: dict[str, Command] = {}
QUERIES: dict[str, Query] = {}


def command(
    event: str, *, players: bool = False, undoable: bool = True, summarised: bool = False
) -> Callable[[H], H]:
    def register(handler: H) -> H:
        COMMANDS[event] = Command(handler, players, undoable, summarised)
        return handler

    return register


def query(event: str, *, players: bool = False) -> Callable[[Reader], Reader]:
    return lambda reader: QUERIES.setdefault(event, Query(reader, players)).reader


def check_sender(event: str, request: Request) -> None:
    """An event is the GM's alone unless it says otherwise."""
    if not (request.from_gm or (COMMANDS.get(event) or QUERIES[event]).players):
        raise Refusal("forbidden", f"Only the GM may send {event}.")


def perform(event: str, request: Request, draft: Draft) -> Generator[None, None, Json]:
    extras = COMMANDS[event].handler(request, draft)
    if isinstance(extras, Generator):
        extras = yield from extras
    return extras or {}
