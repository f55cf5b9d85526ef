"""Diseases, poisons and venoms that strike each interval until enough successes have piled up."""

from msgspec import Struct

from vtt_bridge.errors import Json, Refusal
from vtt_bridge.rules.course import Course
from vtt_bridge.rules.entry import Exposure
from vtt_bridge.rules.recovery.base import RecoveryEntry, undead
from vtt_bridge.rules.recovery.roll import roll
from vtt_bridge.rules.state import Case, Condition, Effect
from vtt_bridge.rules.time import MINUTE, Duration

UNCONSCIOUS = Condition("unconscious")


class Range(Struct, frozen=True):
    low: int
    high: int

    @classmethod
    def parse(cls, value: int | str) -> "Range":
        low, _, high = str(value).partition("..")
        if int(low) > int(high or low):
            raise Refusal("invalid", "Expected the low end of the range first.")
        return cls(int(low), int(high or low))

    def after(self, intervals: int) -> int:
        value = self.low + intervals
        return value if value < self.high else self.high


class Illness(RecoveryEntry):
    sort = "an entry with recovery rolls"
    uses = (
        *("interval", "recovery", "target", "damage", "botch_adds"),
        *("worsens", "immediate", "one-condition-per-interval", "heals-on-knockout"),
    )

    def __init__(self, data: Json) -> None:
        super().__init__(data)
        self.interval = self.read("interval", Duration.period)
        self.recovery = self.read("recovery", Range.parse)
        self.damage = self.read("damage", Range.parse) if "damage" in data else Range(0, 0)
        self.target: int = data["target"]
        ranged = self.recovery.low < self.recovery.high or self.damage.low < self.damage.high
        if ranged != ("worsens" in self.special):
            reason = "A range such as 12..18 and the special 'worsens' go together."
            self.refuse(reason, "recovery")
        self.botch_adds = (Condition.parse(data["botch_adds"]),) if "botch_adds" in data else ()
        self.conditions += self.botch_adds
        self.heals = "heals-on-knockout" in self.special
        self.one_by_one = "one-condition-per-interval" in self.special
        # Intervals are counted only while they matter, so that a forecast can merge later ones.
        self.worst_after = max(
            self.recovery.high - self.recovery.low,
            self.damage.high - self.damage.low,
            len(self.symptoms.conditions) * self.one_by_one,
        )

    def expose(self, course: Course, exposure: Exposure) -> None:
        if not self.takes_hold(course, exposure):
            return
        course.state.update(successes=0, intervals=0, taken=0, carrier=bool(undead(course.victim)))
        course.repeat("interval", course.seconds(self.interval), save=True)
        if "immediate" in self.special:
            self.suffer(course, self._symptoms(0))

    def step(self, course: Course, step: str) -> None:
        state = course.state
        passed = state["intervals"]
        if passed < self.worst_after:
            state["intervals"] = passed + 1
        state["carrier"] = carrier = bool(undead(course.victim))
        lost = self.suffer(course, self._symptoms(passed), self.damage.after(passed))
        if self.heals:
            state["taken"] += lost
        if course.victim.down:
            if self.heals:
                course.heal(state["taken"])
                course.aftereffect("knockout").give(
                    "knockout", Effect((UNCONSCIOUS,)), lasts=MINUTE
                )
                course.end("knocked-out")
            return

        verdict = roll(course, "recovery", self.recovery.after(passed))
        state["successes"] += verdict.successes
        if state["successes"] >= self.target:
            course.end("recovered")
        elif self.botch_adds and verdict.fumbled and not carrier:
            course.give("botch", Effect(self.botch_adds))

    def _symptoms(self, intervals_passed: int) -> Effect:
        if self.one_by_one:
            return Effect(self.symptoms.conditions[: intervals_passed + 1])
        return self.symptoms

    def progress(self, case: Case) -> Json:
        progress = {"successes": case.state["successes"], "target": self.target}
        return progress | {"contagious": True} if self._carried(case) else progress

    def stakes(self, case: Case) -> dict[str, str]:
        if case.over:
            return {}
        passed = case.state["intervals"]
        stakes = {"save": f"Stamina + Resolve against {self.recovery.after(passed)}"}
        if (damage := self.damage.after(passed)) and not case.state["carrier"]:
            stakes["damage"] = f"{damage} before each save"
        return stakes

    def contagious(self, case: Case) -> bool:
        return self._carried(case) or super().contagious(case)

    def _carried(self, case: Case) -> bool:
        return self.kind == "disease" and bool(case.state.get("carrier"))
