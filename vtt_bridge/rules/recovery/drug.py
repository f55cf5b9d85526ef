"""Drugs: a roll for each dose, one timer for each family, and addiction on a botch."""

from vtt_bridge.errors import Json
from vtt_bridge.rules.course import Course, courses
from vtt_bridge.rules.entry import Aid, Exposure
from vtt_bridge.rules.recovery.base import RecoveryEntry
from vtt_bridge.rules.recovery.roll import roll
from vtt_bridge.rules.state import Case, Condition, Effect
from vtt_bridge.rules.time import HOUR, Duration

ADDICTIVE_DIFFICULTY = 14
ADDICTED = Condition("addicted")


class Drug(RecoveryEntry):
    sort = "a drug"
    uses = ("lasts", "family", "time-adds-up", "medical-help-halves")

    def __init__(self, data: Json) -> None:
        super().__init__(data)
        self.lasts = self.read("lasts", Duration.parse)
        self.needs += self.lasts.stats
        self.family: str = data.get("family", self.id)
        if "medical-help-halves" in self.special:
            self.treatments = ("medical-help",)

    def expose(self, course: Course, exposure: Exposure) -> None:
        for _ in range(exposure.doses):
            verdict = roll(course, "exposure", self.exposure)
            if verdict.passed:
                continue
            self._dose(course)
            addictive = self.exposure >= ADDICTIVE_DIFFICULTY
            if verdict.fumbled and addictive and not course.running("addiction"):
                course.aftereffect("addiction").give("addiction", Effect((ADDICTED,)))

    def _dose(self, course: Course) -> None:
        """Put the family's one timer under this dose."""
        left = doses = 0
        for earlier in courses(course.victim):
            entry = earlier.entry
            if isinstance(entry, Drug) and entry.family == self.family and not earlier.case.over:
                left, doses = earlier.time_left("end"), earlier.state["doses"]
                if earlier.case is not course.case:
                    earlier.end(None)
        if not course.state:
            course.contract()
        course.state.update(doses=doses + 1, helped=False)
        self.suffer(course, self.symptoms)
        lasts = max(course.seconds(self.lasts), HOUR)
        course.schedule("end", left + lasts if "time-adds-up" in self.special else max(left, lasts))

    def step(self, course: Course, step: str) -> None:
        course.end("wore-off")

    def obstacle(self, case: Case, treatment: str) -> str | None:
        if case.over:
            return "The drug has worn off, and medical help does nothing for an addiction."
        return "Medical help has already halved its time." if case.state["helped"] else None

    def treat(self, course: Course, aid: Aid) -> None:
        course.state["helped"] = True
        course.schedule("end", (course.time_left("end") + 1) // 2)

    def in_blood(self, course: Course) -> tuple[Effect, int] | None:
        return self.symptoms, course.time_left("end")

    def progress(self, case: Case) -> Json:
        return {"doses": case.state["doses"]}
