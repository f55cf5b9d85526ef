"""A check with four degrees of success."""

from functools import cache, partial

from vtt_bridge.rules import effects
from vtt_bridge.rules.course import Course
from vtt_bridge.rules.saves import Outcome, Reading, Verdict
from vtt_bridge.rules.victim import Victim

DEGREES: tuple[Outcome, ...] = ("critical-failure", "failure", "success", "critical-success")
IMPROVABLE = DEGREES[:-1]


def _judge(faces: list[int], bonus: int, dc: int, improved: tuple[Outcome, ...]) -> Verdict:
    total = faces[0] + bonus
    degree = (total > dc - 10) + (total >= dc) + (total >= dc + 10)
    degree = min(max(0, degree + (faces[0] == 20) - (faces[0] == 1)), 3)
    return Verdict(DEGREES[degree + (DEGREES[degree] in improved)], total, total - dc)


@cache
def _reading(improved: tuple[Outcome, ...]) -> Reading:
    """Each of the `improved` degrees counts as the next one up."""
    return Reading("meet", partial(_judge, improved=improved))


def _improved(roller: Victim, stat: str, kind: str) -> tuple[Outcome, ...]:
    """By a feature such as Juggernaut."""
    return tuple(
        degree
        for degree in (IMPROVABLE if roller.traits else ())
        if roller.first_trait(f"better-{degree}:{stat}", f"better-{degree}:{stat}-vs-{kind}")
    )


def status_penalty(roller: Victim, stat: str) -> dict[str, int]:
    """Status penalties don't stack, so this holds only the worst."""
    known = roller.game.catalog.conditions
    penalties = [
        (condition.grade if isinstance(condition.grade, int) else 1, condition.id)
        for condition in roller.conditions.values()
        if condition.id in known and {stat, "all"} & set(known[condition.id].penalises)
    ]
    return {name: -amount for amount, name in sorted(penalties)[-1:]}


def _sheets_own(victim: Victim, stat: str, kind: str) -> dict[str, int]:
    """What the sheet adds against this kind. Item bonuses don't stack, so one is taken off."""
    found = {f"against-{kind}": victim.stats.get(f"{stat}_vs_{kind}", 0)}
    if stat == "fortitude" and (on_sheet := victim.stats.get(f"item_bonus_vs_{kind}", 0)) > 0:
        remedy = effects.added_up(victim.modifiers, (f"{stat}-{kind}",)).get("item", 0)
        found["second-item"] = -max(0, min(on_sheet, remedy))
    return {name: amount for name, amount in found.items() if amount}


def check(
    course: Course,
    purpose: str,
    stat: str,
    dc: int,
    *,
    helper: Victim | None = None,
    circumstance: int = 0,
    one_better: bool = False,
) -> Verdict:
    roller = helper or course.victim
    modifiers = {stat: roller.stat(stat)} | status_penalty(roller, stat)
    if circumstance:
        modifiers["circumstance"] = circumstance
    kind = "poison" if course.entry.kind == "venom" else course.entry.kind
    modifiers |= _sheets_own(roller, stat, kind)
    reading = _reading(IMPROVABLE if one_better else _improved(roller, stat, kind))
    return course.save(purpose, dc, modifiers, reading, helper, tags=(f"{stat}-{kind}",))
