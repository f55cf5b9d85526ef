"""How a function becomes an event. A command changes the table, and a query only reads it."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import TypeVar

from vtt_bridge.errors import Json
from vtt_bridge.table.draft import Draft
from vtt_bridge.table.request import Request

# A handler returns any further fields of its reply. One that can take long is a generator, and
# yields now and then so that other tables get a turn.
Handler = Callable[[Request, Draft], Json | Generator[None, None, Json | None] | None]
Query = Callable[[Request], Json | Generator[None, None, Json]]
H = TypeVar("H", bound=Handler)


@dataclass(frozen=True)
class Command:
    handler: Handler
    players: bool  # Players may send it. The handler checks whose token it is.
    undoable: bool
    summarised: bool


COMMANDS: dict[str, Command] = {}
QUERIES: dict[str, Query] = {}


def command(
    event: str, *, players: bool = False, undoable: bool = True, summarised: bool = False
) -> Callable[[H], H]:
    def register(handler: H) -> H:
        COMMANDS[event] = Command(handler, players, undoable, summarised)
        return handler

    return register


def query(event: str) -> Callable[[Query], Query]:
    return lambda handler: QUERIES.setdefault(event, handler)


def perform(event: str, request: Request, draft: Draft) -> Generator[None, None, Json]:
    extras = COMMANDS[event].handler(request, draft)
    if isinstance(extras, Generator):
        extras = yield from extras
    return extras or {}
