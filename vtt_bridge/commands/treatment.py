"""First aid, antidotes and medicine."""

from vtt_bridge.commands import items
from vtt_bridge.commands.afflictions import named_cases
from vtt_bridge.commands.delivery import squares_apart
from vtt_bridge.commands.registry import command
from vtt_bridge.commands.request import Request
from vtt_bridge.errors import Refusal
from vtt_bridge.rules import exposure
from vtt_bridge.rules.course import Course, courses
from vtt_bridge.rules.entry import Aid, Exposure
from vtt_bridge.rules.victim import Victim
from vtt_bridge.table.draft import Draft
from vtt_bridge.table.news import secrecy


@command("affliction.treat", players=True)
def treat(request: Request, draft: Draft) -> None:
    patient = draft.victim(request.token().id)
    helper = draft.victim(request.own_token("by" if "by" in request.fields else "token").id)
    known = secrecy.see_catalog(request.viewer, request.table, request.catalog)
    treatment = known.treatment(request["treatment"])
    request.gm_only("changes")
    if not request.from_gm:
        _check_able(helper, patient)
    named = "affliction" in request.fields
    cases = named_cases(request, patient) if named else list(courses(patient))

    def obstacle(course: Course) -> str | None:
        if treatment.id not in course.entry.treatments:
            return f"{treatment.name} does nothing for {course.entry.name}."
        return course.entry.obstacle(course.case, treatment.id)

    helped = [course for course in cases if not obstacle(course)]
    # A player who names no affliction gets the same answer whether or not a hidden one matched.
    if not (helped or treatment.grants) and (named or request.from_gm):
        closest = max(cases, key=lambda c: treatment.id in c.entry.treatments, default=None)
        reason = (closest and obstacle(closest)) or f"{patient.name} has nothing to treat."
        raise Refusal("against-rules", reason, "treatment")
    for stat in treatment.needs:
        helper.stat(stat)
    if treatment.restricted and not (request.from_gm or request.approved):
        names = {"entry_name": treatment.name, "token": helper.name, "target": patient.name}
        draft.needs_approval = helper.token.id, names
    if treatment.remedy:
        items.spend_remedy(request, helper, treatment)
    by = {} if helper is patient or helper.token.sheet.hidden else {"by": helper.name}
    patient.report("treated", False, treatment=treatment.id, **by)
    if treatment.single:  # It goes to what its giver knows of and what shows, before the rest.
        owners = patient.token.sheet.owners
        helped.sort(
            key=lambda c: (not secrecy.knows(request.viewer, c.case, owners), not c.case.shown)
        )
        helped = helped[:1]
    aid = Aid(treatment.id, helper, request.get("changes"), request.get("rank"))
    for course in helped:
        if course.held:  # Treating one may have ended another.
            course.entry.treat(course, aid)
    if treatment.grants:
        exposure.expose(patient, request.catalog.entry(treatment.grants), Exposure())
    patient.announce_conditions()


def _check_able(helper: Victim, patient: Victim) -> None:
    if helper.down or helper.first_trait("dead"):
        raise Refusal("against-rules", f"{helper.name} is down, and can't give treatment.", "by")
    if (squares_apart(helper.token, patient.token) or 0) > 1:
        raise Refusal("against-rules", f"{helper.name} must be next to {patient.name}.", "by")
