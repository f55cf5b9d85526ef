"""A check with four degrees of success."""

from functools import partial

from vtt_bridge.rules import effects
from vtt_bridge.rules.course import Course
from vtt_bridge.rules.saves import Outcome, Reading, Verdict
from vtt_bridge.rules.victim import Victim

DEGREES: tuple[Outcome, ...] = ("critical-failure", "failure", "success", "critical-success")


def _judge(faces: list[int], bonus: int, dc: int, better: int = 0) -> Verdict:
    total = faces[0] + bonus
    degree = (total > dc - 10) + (total >= dc) + (total >= dc + 10)
    degree = min(max(0, degree + (faces[0] == 20) - (faces[0] == 1)), 3)
    return Verdict(DEGREES[min(degree + better, 3)], total, total - dc)


PLAIN = Reading("meet", _judge)
ONE_BETTER = Reading("meet", partial(_judge, better=1))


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
    reading: Reading = PLAIN,
) -> Verdict:
    roller = helper or course.victim
    modifiers = {stat: roller.stat(stat)} | status_penalty(roller, stat)
    if circumstance:
        modifiers["circumstance"] = circumstance
    kind = "poison" if course.entry.kind == "venom" else course.entry.kind
    modifiers |= _sheets_own(roller, stat, kind)
    return course.save(purpose, dc, modifiers, reading, helper, tags=(f"{stat}-{kind}",))
