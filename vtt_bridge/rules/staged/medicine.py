"""Treating, cleansing and counteracting an affliction, and retching."""

from math import ceil
from typing import TYPE_CHECKING

from vtt_bridge.rules.course import Course
from vtt_bridge.rules.entry import Aid
from vtt_bridge.rules.staged import lingering
from vtt_bridge.rules.staged.check import check
from vtt_bridge.rules.state import Case

if TYPE_CHECKING:
    from vtt_bridge.rules.staged.affliction import Affliction

CLEANSE, COUNTERACT, RETCH = "cleanse-affliction", "counteract", "retch"
MEDICINE = {"poison": "treat-poison", "venom": "treat-poison", "disease": "treat-disease"}
CIRCUMSTANCE = {"critical-success": 4, "success": 2, "failure": 0, "critical-failure": -2}
# How far the affliction's rank may be above the effect's.
REACH = {"critical-success": 3, "success": 1, "failure": -1}
LOWEST_CLEANSE = 2
# The DC of a challenge of each level from 0, to stand in for a level that an entry leaves out.
LEVEL_DCS = (14, 15, 16, 18, 19, 20, 22, 23, 24, 26, 27, 28, 30, 31, 32, 34, 35, 36, 38, 39, 40)


def allowed(entry: "Affliction") -> tuple[str, ...]:
    medicine = [MEDICINE[entry.kind]] if entry.kind in MEDICINE else []
    retch = [RETCH] if any(condition.id == "sickened" for condition in entry.conditions) else []
    return (*medicine, CLEANSE, COUNTERACT, *retch)


def usual_level(dc: int) -> int:
    return sum(usual <= dc for usual in LEVEL_DCS[1:])


def obstacle(entry: "Affliction", case: Case, treatment: str) -> str | None:
    if treatment == RETCH:
        return None if case.over and "sickened" in case.effects else "It is not sickened."
    if case.over:
        return f"It is too late for that: {entry.name} has run its course."
    if treatment in MEDICINE.values() and "treated" in case.state:
        return "It can't be treated again until it has made its next save."
    return None


def treat(entry: "Affliction", course: Course, aid: Aid) -> None:
    dc = course.state["dc"]
    if aid.treatment == RETCH:
        if "sickened" in entry.locked(course):
            course.note("cannot-reduce")
        elif (verdict := check(course, "retching", "fortitude", dc)).passed:
            lingering.lower(course, "sickened", 2 if verdict.outcome == "critical-success" else 1)
    elif aid.treatment == COUNTERACT:
        _counteract(entry, course, aid, aid.rank or 1)
    elif aid.treatment == CLEANSE:
        rank = aid.rank or LOWEST_CLEANSE
        counteracts = rank >= (3 if entry.kind in MEDICINE else 4)
        if counteracts and _counteract(entry, course, aid, rank):
            return
        if course.state["stage"] > 1 and not course.state.get("cleansed"):
            course.state["cleansed"] = True
            entry.move(course, -1)
    else:
        verdict = check(course, "medicine", "medicine", dc, helper=aid.helper)
        course.state["treated"] = CIRCUMSTANCE[verdict.outcome]


def _counteract(entry: "Affliction", course: Course, aid: Aid, rank: int) -> bool:
    dc = course.state["dc"]
    level = entry.level if entry.level is not None else usual_level(dc)
    outcome = check(course, "counteract", "spellcasting", dc, helper=aid.helper).outcome
    removed = outcome in REACH and ceil(level / 2) <= rank + REACH[outcome]
    if removed:
        course.end("counteracted")
    return removed
