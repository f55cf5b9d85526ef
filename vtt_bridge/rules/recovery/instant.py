"""Poisons that do all their work at exposure, and have no recovery roll."""

from vtt_bridge.errors import Json
from vtt_bridge.rules.course import Course
from vtt_bridge.rules.entry import Exposure
from vtt_bridge.rules.recovery.base import RecoveryEntry
from vtt_bridge.rules.recovery.roll import roll
from vtt_bridge.rules.state import Case
from vtt_bridge.rules.time import Duration


class Knockout(RecoveryEntry):
    """`immediate` with `lasts`: the conditions start at once, and wear off."""

    sort = "an entry that lasts a set time"
    uses = ("lasts", "immediate")

    def __init__(self, data: Json) -> None:
        super().__init__(data)
        if "immediate" not in self.special:
            self.refuse("'lasts' is for drugs and 'immediate' entries.", "lasts")
        self.lasts = self.read("lasts", Duration.parse)
        self.needs += self.lasts.stats

    def expose(self, course: Course, exposure: Exposure) -> None:
        if self.takes_hold(course, exposure):
            self.suffer(course, self.symptoms)
            course.schedule("end", max(course.seconds(self.lasts), course.game.settings["round"]))

    def step(self, course: Course, step: str) -> None:
        course.end("wore-off")


class PerDose(RecoveryEntry):
    """Each failed dose hurts, and the conditions stay until the GM cures it."""

    sort = "a 'per-dose' entry"
    uses = ("damage", "per-dose")

    def __init__(self, data: Json) -> None:
        super().__init__(data)
        self.damage: int = data.get("damage", 0)
        if not isinstance(self.damage, int):
            self.refuse("Expected a number: a dose has no range.", "damage")

    def expose(self, course: Course, exposure: Exposure) -> None:
        was_down = course.victim.down
        for _ in range(exposure.doses):
            if roll(course, "exposure", self.exposure).passed:
                continue
            held = course.running() or course
            if not held.state:
                held.contract()
            held.state["doses"] = held.state.get("doses", 0) + 1
            self.suffer(held, self.symptoms, self.damage)
            if course.victim.down and not was_down:
                return

    def progress(self, case: Case) -> Json:
        return {"doses": case.state["doses"]}
