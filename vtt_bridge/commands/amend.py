"""The GM changes a roll: the last command is undone, and done again with that roll amended."""

from collections import Counter
from collections.abc import Generator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile

from msgspec import structs

from vtt_bridge.commands.registry import command, perform
from vtt_bridge.commands.request import Request
from vtt_bridge.errors import Refusal
from vtt_bridge.rules.dice import Dice, fitted
from vtt_bridge.rules.events import Event
from vtt_bridge.rules.state import Token
from vtt_bridge.table.draft import Draft
from vtt_bridge.table.state import GM, Amendment, Recipe, Undo


class AmendedDice(Dice):
    """Gives every roll its old faces again, apart from the amended ones."""

    def __init__(self, secret: bytes, recipe: Recipe) -> None:
        super().__init__(secret)
        self._left: list[int] = list(recipe.fields.get("dice", ()))
        self.order_matters = bool(self._left)
        self._amendments = {(a.token, a.roll): a for a in recipe.amendments}
        self._counts: Counter[str] = Counter()

    def roll(self, token: Token, entry: str, dice: Sequence[int]) -> list[int]:
        self.marks, self.outcome, faces = {}, None, []
        # A new result may call for rolls that the GM's own dice were never meant for.
        with suppress(Refusal):
            faces = fitted(self._left, 0, dice)
            self.marks, self._left = {"supplied": True}, self._left[len(dice) :]
        faces = faces or self.draw(token, entry, dice)

        self._counts[token.id] += 1
        amendment = self._amendments.get((token.id, self._counts[token.id]))
        if amendment is None:
            return faces
        for _ in range(amendment.rerolls):
            faces, self.marks = self.draw(token, entry, dice), {"amended": "rerolled"}
        if amendment.faces is not None:
            if len(amendment.faces) != len(dice):
                raise Refusal("dice", f"That roll is of {len(dice)} dice.", "dice")
            faces, self.marks = fitted(amendment.faces, 0, dice), {"amended": "supplied"}
        if amendment.outcome:
            self.outcome, self.marks = amendment.outcome, {"amended": "overridden"}
        return faces


def _redo(
    request: Request, draft: Draft, undo: Undo, recipe: Recipe
) -> Generator[None, None, None]:
    draft.restore(undo)
    draft.recipe, draft.game.dice = recipe, AmendedDice(draft.table.header.secret, recipe)
    again = replace(request, viewer=recipe.viewer, fields=recipe.fields, table=draft.table)
    yield from perform(recipe.event, again, draft)


@command("history.amend", summarised=True)
def amend(request: Request, draft: Draft) -> Generator[None, None, None]:
    table = request.table
    undo = next(request.past.undos(table), None)
    if undo is None or undo.recipe is None or GM not in undo.seqs:
        raise Refusal("nothing-to-undo", "There is no roll to change.")
    if request.get("seq", undo.seqs[GM][0]) not in undo.seqs[GM]:
        reason = "Only the last command's rolls can be changed. Undo the later ones first."
        raise Refusal("against-rules", reason, "seq")

    # A rehearsal finds the rolls, which saves storing every one of them a second time.
    rehearsal = Draft(table, request.catalog, None)
    yield from _redo(request, rehearsal, undo, undo.recipe)
    rolls = [event for event in rehearsal.game.events if event.kind in ("save", "roll")]
    if rehearsal.needs_approval:  # It only asked the GM, and these rolls are still to come.
        rolls = []
    recipe = structs.replace(undo.recipe, amendments=_amendments(request, undo.recipe, rolls))
    yield from _redo(request, draft, undo, recipe)

    for viewer, seqs in undo.seqs.items():
        draft.told_before[viewer] = _told(request, viewer, seqs)


def _told(request: Request, viewer: str, seqs: list[int]) -> bytes:
    newest_first = request.past.told(request.table, viewer, seqs[-1] + 1)
    entries = [
        e for e in takewhile(lambda e: e["seq"] >= seqs[0], newest_first) if e["seq"] in seqs
    ]
    return b"".join(event for entry in reversed(entries) for event in entry["events"])


def _amendments(request: Request, recipe: Recipe, rolls: list[Event]) -> list[Amendment]:
    token = next((roll.about.token for roll in reversed(rolls) if roll.kind == "save"), None)
    token = request.token().id if "token" in request.fields else token
    own = [roll for roll in rolls if roll.about.token == token]
    last_save = max((n for n, roll in enumerate(own, 1) if roll.kind == "save"), default=0)
    number = request.get("roll", last_save)
    if token is None or not 1 <= number <= len(own):
        raise Refusal("against-rules", "The last command made no such roll.", "roll")
    if "outcome" in request.fields and own[number - 1].kind != "save":
        raise Refusal("against-rules", "That roll is no save, so give its dice.", "outcome")

    earlier = next((a for a in recipe.amendments if (a.token, a.roll) == (token, number)), None)
    changed = structs.replace(earlier or Amendment(token, number), outcome=request.get("outcome"))
    if "dice" in request.fields:
        changed.faces = request["dice"]
    elif "outcome" not in request.fields:
        changed.rerolls, changed.faces = changed.rerolls + 1, None
    # That token's later rolls may now be quite different ones.
    return [a for a in recipe.amendments if a.token != token or a.roll < number] + [changed]
