"""Catching, treating and curing."""

from msgspec import structs

from vtt_bridge.errors import Refusal, quoted, unknown
from vtt_bridge.rules import exposure
from vtt_bridge.rules.course import Course, courses
from vtt_bridge.rules.entry import Exposure
from vtt_bridge.rules.victim import Victim
from vtt_bridge.table import secrecy
from vtt_bridge.table.commands import items
from vtt_bridge.table.commands.registry import command
from vtt_bridge.table.draft import Draft
from vtt_bridge.table.request import Request


@command("affliction.expose", players=True)
def expose(request: Request, draft: Draft) -> None:
    victim = draft.victim(request.token().id)
    how = Exposure(
        request.get("doses", 1),
        request.get("vector"),
        request.get("amount"),
        request.get("secret", False),
    )
    request.gm_only("amount")
    if "by" in request.fields or not request.from_gm:
        giver = draft.victim(items.holder(request, how.doses).id)
        entry = items.spend_doses(request, giver, how.doses)
    else:
        entry = request.entry
    entry.check(how)
    first = len(draft.game.events)
    exposure.expose(victim, entry, how)
    if not request.from_gm:  # They know what they did, if not what came of it.
        events = draft.game.events
        events[first] = structs.replace(events[first], revealed=(request.viewer,))


def _named(request: Request, victim: Victim) -> list[Course]:
    """The cases that the command names, among those that its sender knows of."""
    request.gm_only("case")
    owners = victim.token.sheet.owners
    known = [c for c in courses(victim) if secrecy.knows(request.viewer, c.case, owners)]
    wanted = request["affliction"]
    found = [
        course
        for course in known
        if course.case.entry == wanted and request.get("case") in (None, course.case.number)
    ]
    if found:
        return found
    name = request.entry.name if request.from_gm else quoted(wanted)
    held = ", ".join(dict.fromkeys(course.case.entry for course in known))
    reason = f"{victim.name} has no {'such' if request.from_gm else 'known'} case of {name}."
    raise Refusal("not-found", reason + (f" It has {held}." if held else ""), "affliction")


@command("affliction.treat", players=True)
def treat(request: Request, draft: Draft) -> None:
    patient = draft.victim(request.token().id)
    helper = draft.victim(request.own_token("by" if "by" in request.fields else "token").id)
    treatment = request.catalog.treatment(request["treatment"])
    named = "affliction" in request.fields
    cases = _named(request, patient) if named else list(courses(patient))

    def obstacle(course: Course) -> str | None:
        if treatment.id not in course.entry.treatments:
            return f"{treatment.name} does nothing for {course.entry.name}."
        return course.entry.obstacle(course.case, treatment.id)

    helped = [course for course in cases if not obstacle(course)]
    # A player who names no affliction gets the same answer whether or not a hidden one matched.
    if not helped and (named or request.from_gm):
        reason = obstacle(cases[0]) if cases else None
        reason = reason or f"{patient.name} has nothing to treat."
        raise Refusal("against-rules", reason, "treatment")
    if treatment.remedy:
        items.spend_remedy(request, helper, treatment)
    by = {} if helper is patient or helper.token.sheet.hidden else {"by": helper.name}
    patient.report("treated", False, treatment=treatment.id, **by)
    for course in helped:
        course.entry.treat(course, treatment.id, helper)
    patient.announce_conditions()


@command("affliction.cure")
def cure(request: Request, draft: Draft) -> None:
    victim = draft.victim(request.token().id)
    for course in _named(request, victim):
        course.entry.cure(course)
    victim.announce_conditions()


@command("affliction.reveal")
def reveal(request: Request, draft: Draft) -> None:
    victim = draft.victim(request.token().id)
    users = request.get("users", victim.token.sheet.owners)
    if not users:
        reason = f"No player owns {victim.name}, so say who is to be told."
        raise Refusal("against-rules", reason, "users")
    for course in _named(request, victim):
        course.reveal(users)


@command("condition.dismiss")
def dismiss(request: Request, draft: Draft) -> None:
    victim, name = draft.victim(request.token().id), request["condition"]
    if name not in request.catalog.conditions:
        raise unknown("condition", name, request.catalog.conditions, "condition")
    found = False
    for case in victim.token.body.cases:
        for source, effect in case.effects.items():
            kept = tuple(condition for condition in effect.conditions if condition.id != name)
            found |= kept != effect.conditions
            case.effects[source] = structs.replace(effect, conditions=kept)
    if not found:
        reason = f"No affliction gives {victim.name} that condition. One set by hand is synced off."
        raise Refusal("against-rules", reason, "condition")
    victim.refresh()
    victim.announce_conditions()
