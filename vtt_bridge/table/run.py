"""One command, from its checked payload to everything that must be stored and sent."""

from collections.abc import Generator
from dataclasses import dataclass

from vtt_bridge.errors import Json, Refusal
from vtt_bridge.table.commands import COMMANDS
from vtt_bridge.table.draft import Draft
from vtt_bridge.table.request import Request
from vtt_bridge.table.state import Undo
from vtt_bridge.table.updates import Told, tell


@dataclass(slots=True)
class Result:
    draft: Draft
    told: Told
    undo: Undo | None
    extras: Json  # further fields of the reply


def run(event: str, request: Request) -> Generator[None, None, Result]:
    """Yields now and then during long work. `request.table` is left as it was."""
    command = COMMANDS[event]
    if not (command.players or request.from_gm):
        raise Refusal("forbidden", f"Only the GM may send {event}.")
    draft = Draft(request.table, request.catalog, request.get("dice"))
    extras = command.handler(request, draft)
    if isinstance(extras, Generator):
        extras = yield from extras

    undo = draft.finish()
    header = draft.table.header
    header.logged += 1
    did_something = bool(draft.game.events or undo.bodies) or header.scene != undo.scene
    undoable = command.undoable and did_something
    header.undoable += undoable
    told = yield from tell(draft, command.summarised)
    undo.seqs = {viewer: [u["seq"] for u in sent] for viewer, sent in told.updates.items()}
    return Result(draft, told, undo if undoable else None, extras or {})
