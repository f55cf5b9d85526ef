"""The one roll of this rule set, in its two readings."""

from vtt_bridge.rules.course import Course
from vtt_bridge.rules.saves import MEET, Reading, Verdict

STATS = ("stamina", "resolve")


def _one_die(faces: list[int], bonus: int, difficulty: int) -> Verdict:
    if faces[0] == 1:
        return Verdict("botch", 1 + bonus, -1)
    return MEET.judge(faces, bonus, difficulty)


def _pool(faces: list[int], bonus: int, difficulty: int) -> Verdict:
    successes = sum(face >= difficulty for face in faces)
    if successes:
        return Verdict("success", successes, successes - 1)
    return Verdict("botch" if 1 in faces else "failure", 0, -1)


ONE_DIE = Reading("meet", _one_die, counts_successes=True)
POOL = Reading("pool", _pool, lambda bonus: max(1, bonus), counts_successes=True)


def roll(course: Course, purpose: str, difficulty: int) -> Verdict:
    stats = course.victim.stats
    reading = POOL if course.game.settings["recovery.pool"] else ONE_DIE
    modifiers = {"stamina": stats["stamina"], "resolve": stats["resolve"]}
    return course.save(purpose, difficulty + course.hindrance(), modifiers, reading)
