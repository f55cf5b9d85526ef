"""Going back to a point in the log: undos, and then a shorter skip if it was inside one."""

from collections.abc import Generator
from dataclasses import replace

from vtt_bridge.commands.amend import AmendedDice
from vtt_bridge.commands.registry import command, perform
from vtt_bridge.commands.request import Request
from vtt_bridge.errors import Refusal
from vtt_bridge.table.draft import Draft
from vtt_bridge.table.state import GM, Recipe, Undo

MAX_COMMANDS = 10_000


@command("history.rewind", undoable=False, summarised=True)
def rewind(request: Request, draft: Draft) -> Generator[None, None, None]:
    first, ended = yield from _take_back(request, draft)
    draft.settle()
    draft.rewound = True
    if "before" not in request.fields:
        return

    if request["seq"] not in first.seqs[GM]:
        raise Refusal("against-rules", "That command has been undone already.", "seq")
    if not first.scene.time <= request["before"] <= ended:
        reason = f"Expected a time within that command, from {first.scene.time} to {ended}."
        raise Refusal("invalid", reason, "before")
    old, to = first.recipe, request["before"] - 1
    if old and old.event == "clock.advance" and to > draft.game.now:
        fields = {name: old.fields[name] for name in ("id", "rests", "dice") if name in old.fields}
        draft.recipe = recipe = Recipe(old.event, GM, fields | {"to": to}, old.amendments)
        dice, draft.game.dice = draft.game.dice, AmendedDice(draft.table.header.secret, recipe)
        dice.check_all_used()
        yield from perform(old.event, replace(request, fields=recipe.fields), draft)


def _take_back(request: Request, draft: Draft) -> Generator[None, None, tuple[Undo, int]]:
    """Returns the earliest command taken back, and the time at which it had left the clock."""
    found: tuple[Undo, int] | None = None
    untold: list[Undo] = []  # They have no place in the log, so they go only with an earlier one.
    for count, undo in enumerate(request.past.undos(request.table)):
        untold.append(undo)
        if GM not in undo.seqs:
            continue
        if undo.seqs[GM][-1] < request["seq"]:
            break
        if count >= MAX_COMMANDS:
            reason = f"That is over {MAX_COMMANDS:,} commands ago. Go back in several goes."
            raise Refusal("limit", reason, "seq")
        for each in untold:
            found = each, draft.game.now
            draft.take_back(each)
        untold.clear()
        yield
    if found is None:
        raise Refusal("nothing-to-undo", "Nothing from that point on can be undone.", "seq")
    return found
