"""A d20 at or under a mastery level."""

from vtt_bridge.rules.course import Course
from vtt_bridge.rules.saves import Reading, Verdict
from vtt_bridge.rules.victim import Victim


def _judge(faces: list[int], mastery: int, _: int) -> Verdict:
    face = faces[0]
    if face in (1, 20):
        return Verdict(
            "critical-success" if face == 1 else "critical-failure", face, mastery - face
        )
    return Verdict("success" if face <= mastery else "failure", face, mastery - face)


UNDER = Reading("under", _judge)


def roll(
    course: Course, purpose: str, mastery: dict[str, int], helper: Victim | None = None
) -> Verdict:
    """`mastery` is given as the parts that add up to it."""
    return course.save(purpose, 0, mastery, UNDER, helper)
