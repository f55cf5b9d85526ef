"""A check with four degrees of success."""

from functools import cache, lru_cache, partial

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


@lru_cache(maxsize=1024)
def _improved(traits: tuple[str, ...], stat: str, kind: str) -> tuple[Outcome, ...]:
    """By a feature such as Juggernaut."""
    return tuple(
        degree
        for degree in IMPROVABLE
        if f"better-{degree}:{stat}" in traits or f"better-{degree}:{stat}-vs-{kind}" in traits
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


def _overlap(roller: Victim, stat: str, kind: str, ours: dict[str, int]) -> int:
    """Where the sheet's number holds a modifier of the same type as ours, the lesser of the two."""
    total, stats = 0, roller.stats
    for name, amount in ours.items():
        if amount:
            held = stats.get(f"{stat}_{name}_vs_{kind}", stats.get(f"{stat}_{name}", 0))
            total += min(held, amount, key=abs) if held * amount > 0 else 0
    return total


def check(
    course: Course,
    purpose: str,
    stat: str,
    dc: int,
    *,
    helper: Victim | None = None,
    circumstances: tuple[int, ...] = (),
    one_better: bool = False,
) -> Verdict:
    roller = helper or course.victim
    kind = "poison" if course.entry.kind == "venom" else course.entry.kind
    tags, status = (f"{stat}-{kind}",), status_penalty(roller, stat)
    # Of each type, the best bonus counts and so does the worst penalty.
    bonus, penalty = max((0, *circumstances)), min((0, *circumstances))
    modifiers = {stat: roller.stat(stat)} | status
    if bonus + penalty:
        modifiers["circumstance"] = bonus + penalty
    if against := roller.stats.get(f"{stat}_vs_{kind}"):
        modifiers[f"against-{kind}"] = against
    if roller.modifiers or status or bonus or penalty:
        ours = {
            "item_bonus": effects.added_up(roller.modifiers, tags).get("item", 0),
            "status_penalty": sum(status.values()),
            "circumstance_bonus": bonus,
            "circumstance_penalty": penalty,
        }
        if overlap := _overlap(roller, stat, kind, ours):
            modifiers["overlap"] = -overlap
    reading = _reading(IMPROVABLE if one_better else _improved(roller.traits, stat, kind))
    return course.save(purpose, dc, modifiers, reading, helper, tags)
