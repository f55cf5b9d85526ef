"""The ways in that leave nothing behind: a direct exposure, contagion and feeding."""

from msgspec import structs

from vtt_bridge.commands import items
from vtt_bridge.commands.afflictions import named_cases
from vtt_bridge.commands.registry import command
from vtt_bridge.commands.request import Request
from vtt_bridge.errors import Refusal
from vtt_bridge.rules import exposure
from vtt_bridge.rules.course import Course, courses
from vtt_bridge.rules.entry import Exposure
from vtt_bridge.rules.state import Token
from vtt_bridge.table.draft import Draft


def squares_apart(one: Token, other: Token) -> int | None:
    """A diagonal counts as one. None if either is not on the built-in map."""
    here, there = one.sheet.position, other.sheet.position
    return max(abs(here.x - there.x), abs(here.y - there.y)) if here and there else None


@command("affliction.expose", players=True)
def expose(request: Request, draft: Draft) -> None:
    victim = draft.victim(request.token().id)
    request.gm_only("amount")
    how = Exposure(
        request.get("doses", 1),
        request.get("vector"),
        request.get("amount"),
        request.get("secret", False),
    )
    giver = items.holder(request, draft, how.doses)
    entry = items.spend_doses(request, draft, giver, how.doses, victim.name)
    entry.check(how)
    events, first = draft.game.events, len(draft.game.events)
    if request.get("missed"):
        Course.meet(victim, entry, how.secret).note("missed")
    else:
        exposure.expose(victim, entry, how)
    if not request.from_gm:  # They know what they did, if not what came of it.
        events[first].about = structs.replace(events[first].about, revealed=(request.viewer,))


@command("affliction.spread")
def spread(request: Request, draft: Draft) -> None:
    carrier = draft.victim(request.token().id)
    cases = named_cases(request, carrier) if "affliction" in request.fields else courses(carrier)
    carried = {c.case.entry: c for c in cases if c.entry.contagious(c.case)}
    if not carried:
        raise Refusal("against-rules", f"{carrier.name} has nothing contagious.", "token")
    near = request.tokens("targets")
    if "targets" not in request.fields:
        near = [
            token
            for token in sorted(request.table.tokens.values(), key=lambda token: token.id)
            if (apart := squares_apart(carrier.token, token)) is not None
            and apart <= request.get("within", 1)
        ]
    near = [token for token in near if token.id != carrier.token.id]
    if not near:
        raise Refusal("against-rules", f"Nobody is that near {carrier.name}.", "within")
    for course in carried.values():
        # An exposure roll would tell players of a carrier that they don't know about.
        secret = course.case.secret or not course.case.shown
        how = Exposure(vector=request.get("vector"), secret=secret, carrier=carrier.token.id)
        course.entry.check(how)
        for token in near:
            exposure.expose(draft.victim(token.id), course.entry, how, never_refuse=True)


@command("token.feed", players=True)
def feed(request: Request, draft: Draft) -> None:
    vampire, prey = draft.victim(request.own_token().id), draft.victim(request.token("target").id)
    if not vampire.first_trait("vampire"):
        raise Refusal("against-rules", f"{vampire.name} is not a vampire.", "token")
    if prey is vampire:
        raise Refusal("against-rules", "A vampire can't feed on itself.", "target")
    vampire.report("fed", prey.token.sheet.hidden, target_name=prey.name)
    for drug in courses(prey):
        if not drug.case.over and (found := drug.entry.in_blood(drug)):
            effect, seconds = found
            course = Course.meet(vampire, drug.entry, drug.case.secret)
            fed = course.running("fed") or course.aftereffect("fed")
            left = fed.time_left("blood") if fed.case.timers else 0
            fed.give("blood", effect, lasts=max(seconds, left))
    vampire.announce_conditions()
