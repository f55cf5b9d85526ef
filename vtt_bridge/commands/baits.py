"""Dosed food and coated gifts."""

from vtt_bridge.commands import items
from vtt_bridge.commands.registry import command
from vtt_bridge.commands.request import Request
from vtt_bridge.errors import Refusal, unknown
from vtt_bridge.rules import exposure
from vtt_bridge.rules.course import Course
from vtt_bridge.rules.entry import Entry, Exposure
from vtt_bridge.rules.formula import Formula
from vtt_bridge.rules.state import Bait
from vtt_bridge.rules.victim import Victim
from vtt_bridge.table.draft import Draft

MAX_BAITS = 50
SLEIGHT = Formula.parse("d20 + wits + larceny")


@command("bait.prepare", players=True)
def prepare(request: Request, draft: Draft) -> None:
    poisoner, name = draft.victim(request.own_token().id), request["bait"]
    doses = request.get("doses", 1)
    entry = items.spend_doses(request, draft, items.own_doses(request, poisoner), doses, name)
    if not entry.bait_vectors:
        reason = f"{entry.name} can't be put in food or on a gift."
        raise Refusal("against-rules", reason, "affliction")
    vector = request.get("vector", entry.bait_vectors[0])
    entry.check_vector(vector, entry.bait_vectors)

    draft.game.versions.setdefault(entry.version, entry)
    baits = poisoner.token.body.baits
    baits[name] = Bait(entry.id, entry.version, vector, doses)
    if len(baits) > MAX_BAITS:
        raise Refusal("limit", f"A token holds at most {MAX_BAITS} baits.", "bait")
    _report(poisoner, entry, name, "prepared")
    witnesses = [
        draft.victim(t.id) for t in request.tokens("witnesses") if t.id != request["token"]
    ]
    if witnesses:
        _contest(poisoner, witnesses, entry, name)
    if vector == "contact" and not request.get("clean_grip"):
        exposure.expose(poisoner, entry, Exposure(vector="contact"))


def _contest(poisoner: Victim, witnesses: list[Victim], entry: Entry, bait: str) -> None:
    """A witness must beat the poisoner's score. One who fails is not told that they rolled."""
    attempt = Course.meet(poisoner, entry, secret=False)
    attempt.show()
    score = attempt.roll("sleight-of-hand", SLEIGHT)
    for witness in witnesses:
        modifiers = {stat: witness.stat(stat) for stat in ("wits", "perception")}
        if Course.meet(witness, entry, secret=True).save("noticing", score + 1, modifiers).passed:
            witness.report(
                "noticed", poisoner.token.sheet.hidden, poisoner=poisoner.name, bait=bait
            )


@command("bait.serve", players=True)
def serve(request: Request, draft: Draft) -> None:
    poisoner, name = draft.victim(request.own_token().id), request["bait"]
    if name not in poisoner.token.body.baits:
        raise unknown("bait", name, poisoner.token.body.baits, "bait")
    bait = poisoner.token.body.baits.pop(name)
    entry = draft.game.versions[bait.version]
    _report(poisoner, entry, name, "served" if "target" in request.fields else "discarded")
    if "target" in request.fields:
        how = Exposure(bait.doses, bait.vector, secret=request.get("secret", True))
        exposure.expose(draft.victim(request.token("target").id), entry, how)


def _report(poisoner: Victim, entry: Entry, bait: str, step: str) -> None:
    poisoner.report("bait", bait=bait, step=step, entry=entry.id, entry_name=entry.name)
