"""What the GM does to an affliction that a token has."""

from msgspec import structs

from vtt_bridge.commands.registry import command
from vtt_bridge.commands.request import Request
from vtt_bridge.errors import Refusal, quoted, unknown
from vtt_bridge.rules.course import Course, courses
from vtt_bridge.rules.victim import Victim
from vtt_bridge.table.draft import Draft
from vtt_bridge.table.news import secrecy


def named_cases(request: Request, victim: Victim) -> list[Course]:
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


@command("affliction.call")
def call(request: Request, draft: Draft) -> None:
    victim, name = draft.victim(request.token().id), request["call"].strip().lower()
    cases = named_cases(request, victim)
    called = [course for course in cases if name in course.entry.calls(course.case)]
    if not called:
        known = dict.fromkeys(call for c in cases for call in c.entry.calls(c.case))
        options = f"only {', '.join(map(quoted, known))}" if known else "nothing now"
        reason = f"For {cases[0].entry.name}, the GM can call {options}."
        raise Refusal("against-rules", reason, "call")
    for course in called:
        course.entry.call(course, name)
    victim.announce_conditions()


@command("affliction.cure")
def cure(request: Request, draft: Draft) -> None:
    victim = draft.victim(request.token().id)
    cases = named_cases(request, victim)
    for course in [course for course in cases if not course.case.stays] or cases:
        if course.held:  # Curing one may have ended another.
            course.entry.cure(course)
    victim.announce_conditions()


@command("affliction.reveal")
def reveal(request: Request, draft: Draft) -> None:
    victim = draft.victim(request.token().id)
    users = request.get("users", victim.token.sheet.owners)
    if not users:
        reason = f"No player owns {victim.name}, so say who is to be told."
        raise Refusal("against-rules", reason, "users")
    for course in named_cases(request, victim):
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
