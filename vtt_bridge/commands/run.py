"""One command, from its checked payload to everything that must be stored and sent."""

from collections.abc import Generator
from dataclasses import dataclass

from vtt_bridge.commands import approvals
from vtt_bridge.commands.registry import COMMANDS, perform
from vtt_bridge.commands.request import Request
from vtt_bridge.errors import Json
from vtt_bridge.table.draft import Draft
from vtt_bridge.table.news import secrecy, sizes
from vtt_bridge.table.news.digest import Digest
from vtt_bridge.table.news.updates import Told, tell
from vtt_bridge.table.state import GM, Recipe, Undo


@dataclass(slots=True)
class Result:
    draft: Draft
    told: Told
    undo: Undo | None
    extras: Json  # further fields of the reply


def run(event: str, request: Request) -> Generator[None, None, Result]:
    """Yields now and then during long work. `request.table` is left as it was."""
    command = COMMANDS[event]
    draft = Draft(request.table, request.catalog, request.get("dice"))
    request.done = lambda: draft.done()
    if command.summarised:
        draft.digest = Digest(draft.game.events, draft.viewers)
    extras = yield from perform(event, request, draft)
    if asking := draft.needs_approval:
        # It would have been accepted. Drop what it did, and keep it until the GM answers.
        draft = Draft(request.table, request.catalog, None)
        extras = approvals.ask(event, request, draft, *asking)
    if command.undoable and not draft.recipe:
        draft.recipe = Recipe(event, request.viewer, request.fields)

    undo = yield from draft.finish()
    header = draft.table.header
    header.logged += 1
    did_something = bool(draft.game.events or undo.bodies) or header.scene != undo.scene
    undoable = did_something and draft.recipe is not None
    if undoable:
        undo.earlier, header.undoable = header.undoable, header.logged
    told = yield from tell(draft)
    if not (command.summarised or draft.undone):  # The clock and undo must always work.
        sizes.check(draft, told.updates.get(GM, []))
    undo.seqs = told.seqs
    if draft.undoable_from is not None:  # Telling others of its undo would give it away.
        part = draft.game.events[draft.undoable_from :]
        undo.seqs = {v: seqs for v, seqs in told.seqs.items() if secrecy.see_events(v, part)}
    return Result(draft, told, undo if undoable else None, extras)
