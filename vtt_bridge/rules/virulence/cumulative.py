"""Poisons that build up: one course for each token, at the sum of the doses still in it."""

from vtt_bridge.rules.course import Course
from vtt_bridge.rules.entry import Exposure
from vtt_bridge.rules.state import Effect
from vtt_bridge.rules.virulence.poison import POISONED, ROLL, Poison

LEAVE = "leave"


class Cumulative(Poison):
    """`doses` holds each one's end and its virulence, oldest first."""

    def expose(self, course: Course, exposure: Exposure) -> None:
        course = course.running() or course
        if not course.state:
            course.contract()
        if ROLL not in course.case.timers:
            self._begin(course, doses=[])
        # It lasts for at least one roll, as any other poison does.
        lasts = max(course.seconds(self.duration), course.time_left(ROLL))
        virulence = self._virulence_now(course) * exposure.doses
        course.state["doses"].append([course.game.now + lasts, virulence])
        self._settle(course)

    def step(self, course: Course, step: str) -> None:
        if step != LEAVE:
            super().step(course, step)
            return
        doses = course.state["doses"]
        doses[:] = [dose for dose in doses if dose[0] > course.game.now]
        self._settle(course)

    def _settle(self, course: Course) -> None:
        state, rolls = course.state, course.case.timers[ROLL]
        state["virulence"] = sum(virulence for _, virulence in state["doses"])
        if not state["doses"]:
            course.cancel(ROLL)
            course.cancel(LEAVE)
            self._convalesce(course, since=max(0, course.game.now - rolls.due + rolls.every))
            return
        ends = [ends for ends, _ in state["doses"]]
        state["rolls"] = max(0, (max(ends) - rolls.due) // rolls.every + 1)
        if state["rolls"] and state["too_late"]:
            course.give("poisoned", Effect((POISONED,)))
        else:
            course.lift("poisoned")
        # Set after the roll's timer, so a dose counts in a roll that is due as it runs out.
        course.cancel(LEAVE)
        course.schedule(LEAVE, min(ends) - course.game.now)

    def _stop(self, course: Course) -> None:
        course.state["doses"] = []
        self._settle(course)

    def _lower(self, course: Course, by: dict[str, int]) -> None:
        """Virulence comes off the oldest doses, and each roll less takes a period off them all."""
        period, left = course.case.timers[ROLL].every, by.get("virulence", 0)
        for dose in course.state["doses"]:
            taken = min(left, dose[1])
            left -= taken
            dose[:] = dose[0] - by.get("rolls", 0) * period, dose[1] - taken
        doses = course.state["doses"]
        doses[:] = [dose for dose in doses if dose[0] > course.game.now and dose[1]]
        super()._lower(course, by)
