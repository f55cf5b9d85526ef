"""What happens to every exposure before its rule set has a say."""

from vtt_bridge.errors import Refusal, quoted
from vtt_bridge.rules.course import MAX_CASES, Course
from vtt_bridge.rules.entry import Entry, Exposure
from vtt_bridge.rules.state import Token
from vtt_bridge.rules.victim import Victim


def missing_stat(token: Token, entry: Entry) -> str | None:
    for stat in entry.needs:
        if stat not in token.sheet.stats:
            return stat
    return None


def expose(
    victim: Victim,
    entry: Entry,
    exposure: Exposure,
    stopped_by: tuple[str, ...] | None = None,
    never_refuse: bool = False,
) -> None:
    """`stopped_by` replaces the traits that would stop the exposure's vector.

    `never_refuse` is for an exposure that is a side effect of the command: a missing stat is then
    told to the GM, since a refusal would block the command or give a secret away.
    """
    course = Course.meet(victim, entry, exposure.secret)
    facts = course.report("exposed", doses=exposure.doses)
    if exposure.vector:
        facts["vector"] = exposure.vector
    if isinstance(exposure.amount, dict):
        facts["amount"] = exposure.amount
    elif exposure.amount is not None:
        facts["amount"] = {entry.amounts[0].id: exposure.amount}
    if stopped_by is None:
        stopped_by = protections(entry, exposure.vector)

    if trait := spared_by(victim, entry, stopped_by):
        course.report("unaffected", reason="trait", detail=trait)
    elif stat := missing_stat(victim.token, entry):
        if not never_refuse:
            reason = f"{victim.name} has no stat {quoted(stat)}, which {entry.name} calls for."
            raise Refusal("missing-stat", reason)
        course.report("unaffected", reason="missing-stat", detail=stat)
    elif never_refuse and len(victim.token.body.cases) >= MAX_CASES:
        course.report("unaffected", reason="limit")
    else:
        entry.expose(course, exposure)
        victim.announce_conditions()


def spared_by(victim: Victim, entry: Entry, stopped_by: tuple[str, ...]) -> str | None:
    return victim.first_trait("dead", *stopped_by) or entry.immunity(victim)


def protections(entry: Entry, vector: str | None) -> tuple[str, ...]:
    """With no vector named, only a trait that stops every one of the entry's protects."""
    stops = [entry.stopped_by(name) for name in ([vector] if vector else entry.vectors)]
    return tuple(t for t in stops[0] if all(t in each for each in stops)) if stops else ()
