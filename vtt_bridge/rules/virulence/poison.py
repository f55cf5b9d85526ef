"""A poison's course: its rolls, the help that it allows, and convalescence."""

from collections.abc import Iterator

from vtt_bridge.errors import Json
from vtt_bridge.rules.course import Course
from vtt_bridge.rules.entry import Aid, Entry, Exposure
from vtt_bridge.rules.state import Case, Condition, Effect
from vtt_bridge.rules.time import MINUTE, Duration
from vtt_bridge.rules.virulence import wounds
from vtt_bridge.rules.virulence.roll import roll

POISONED = Condition("poisoned")
FIRST_AID = "first-aid"
EXPOSURES = "virulence.exposures"  # in memory: how often the token has met each entry
SHIFTS = {"critical-success": -2, "success": -1, "failure": 0, "critical-failure": 1}
ROLL, CONVALESCE = "roll", "convalesce"
A_TRY = 10 * MINUTE  # of time to effect, for each try at first aid
# How far a result of first aid moves each thing that the GM may have it change.
AID_STEPS = {"damage": ("damage", 1), "duration": ("rolls", 1), "virulence": ("virulence", 2)}


class Poison(Entry):
    needs = ("constitution",)
    conditions = (POISONED,)

    def __init__(self, data: Json) -> None:
        super().__init__(data)
        self.time_to_effect = self.read("time_to_effect", Duration.period)
        self.duration = self.read("duration", Duration.period)
        period = "recovery_period" if "recovery_period" in data else "time_to_effect"
        self.recovery_period = self.read(period, Duration.period)
        self.virulence: int = data["virulence"]
        self.level = wounds.LEVELS.index(data["damage"])
        self.remedies: dict[str, dict[str, int]] = data.get("treatments", {})
        self.treatments = (FIRST_AID, *self.remedies)
        # What each earlier exposure adds. `true` stands for the usual amount.
        allergenic, habituating = data.get("allergenic", 0), data.get("habituating", 0)
        self.per_exposure = (2 if allergenic is True else allergenic) - habituating

    # The course

    def expose(self, course: Course, exposure: Exposure) -> None:
        extra = (exposure.doses - 1) * self.data.get("extra_dose", 2)
        rolls = max(1, course.seconds(self.duration) // course.seconds(self.time_to_effect))
        course.contract()
        self._begin(course, virulence=self._virulence_now(course, extra), rolls=rolls)

    def _virulence_now(self, course: Course, extra: int = 0) -> int:
        earlier = 0
        if self.per_exposure:
            counts = course.victim.token.body.memory.setdefault(EXPOSURES, {})
            earlier = counts.get(self.id, 0)
            counts[self.id] = earlier + 1
        return int(max(0, self.virulence + extra + earlier * self.per_exposure))

    def _begin(self, course: Course, **state: object) -> None:
        first = period = course.seconds(self.time_to_effect)
        if self.data.get("blood_borne"):
            first *= 2 if course.victim.first_trait("resting") else 1
            first = max(1, first // 2) if course.victim.first_trait("exerting") else first
        course.state.update(state, damage=self.level, tries=max(1, first // A_TRY), given=[])
        course.state["too_late"] = False
        course.cancel(CONVALESCE)
        course.repeat(ROLL, period, first, save=True)

    def step(self, course: Course, step: str) -> None:
        state, constitution = course.state, 2 * course.victim.stat("constitution")
        if step == CONVALESCE:
            if roll(course, "convalescence", {"constitution": constitution}).passed:
                wounds.heal_lightest(course)
            if not wounds.own(course):
                course.end("recovered")
            return
        state["too_late"] = True
        course.give("poisoned", Effect((POISONED,)))
        mastery = {"constitution": constitution, "base": 10, "virulence": -state["virulence"]}
        wounds.take(course, state["damage"] + SHIFTS[roll(course, "poison", mastery).outcome])
        state["rolls"] -= 1
        self._settle(course)

    def _settle(self, course: Course) -> None:
        if course.state["rolls"] <= 0:
            course.cancel(ROLL)
            self._convalesce(course)

    def _convalesce(self, course: Course, since: int = 0) -> None:
        """`since` is how long ago the last roll was."""
        course.state["rolls"] = 0
        course.lift("poisoned")
        if not wounds.own(course):
            course.end("ran-its-course")
            return
        period = course.seconds(self.recovery_period)
        course.repeat(CONVALESCE, period, period - since % period, save=True)

    def cure(self, course: Course) -> None:
        """A cure stops the poison, and its wounds are left to heal. A second cure closes them."""
        if CONVALESCE not in course.case.timers and (own := wounds.own(course)):
            left = course.aftereffect("wounds", stays=True)
            wounds.hold(left, own)
            self._convalesce(left)
        course.end("cured")

    # Help

    def obstacle(self, case: Case, treatment: str) -> str | None:
        state = case.state
        if CONVALESCE in case.timers:
            return f"It is too late for that: {self.name} has run its course."
        if treatment != FIRST_AID:
            return "That has been given already." if treatment in state["given"] else None
        if state["too_late"]:
            return "It is too late for first aid: the poison has taken effect."
        return None if state["tries"] else "There are no tries at first aid left."

    def treat(self, course: Course, aid: Aid) -> None:
        if aid.treatment != FIRST_AID:
            course.state["given"].append(aid.treatment)
            self._lower(course, self.remedies[aid.treatment])
            return
        mastery = {stat: aid.helper.stat(stat) for stat in ("first_aid", "cleverness")}
        verdict = roll(course, "first-aid", mastery, aid.helper)
        course.state["tries"] = course.state["tries"] - 1 if verdict.outcome == "failure" else 0
        if verdict.passed:
            course.reveal((*course.victim.token.sheet.owners, *aid.helper.token.sheet.owners))
        field, step = AID_STEPS[aid.changes or "damage"]
        if verdict.outcome == "critical-success":
            self._stop(course)
        elif verdict.outcome != "failure":
            self._lower(course, {field: step if verdict.passed else -step})

    def _stop(self, course: Course) -> None:
        self._lower(course, {"rolls": course.state["rolls"]})

    def _lower(self, course: Course, by: dict[str, int]) -> None:
        state = course.state
        state["damage"] = min(max(0, state["damage"] - by.get("damage", 0)), wounds.MORTAL)
        state["virulence"] = max(0, state["virulence"] - by.get("virulence", 0))
        state["rolls"] -= by.get("rolls", 0)
        self._settle(course)

    # Views

    def progress(self, case: Case) -> Json:
        state = case.state
        damage = wounds.LEVELS[state["damage"]]
        return {"rolls_left": state["rolls"], "virulence": state["virulence"], "damage": damage}

    def stakes(self, case: Case) -> dict[str, str]:
        if CONVALESCE in case.timers:
            return {"success": "the lightest wound heals"}
        if ROLL not in case.timers:
            return {}
        level = case.state["damage"]
        return {"success": wounds.in_words(level - 1), "failure": wounds.in_words(level)}

    def facts(self) -> Iterator[tuple[str, object]]:
        for field in ("time_to_effect", "duration", "virulence", "damage", "recovery_period"):
            if field in self.data:
                wound = field == "damage" and self.data[field] != "scratch"
                yield field.replace("_", "-"), f"{self.data[field]}{' wound' * wound}"
        traits = ("blood_borne", "allergenic", "habituating", "cumulative")
        if special := [name.replace("_", "-") for name in traits if self.data.get(name)]:
            yield "special", ", ".join(special)
        for name, remedy in self.remedies.items():
            does = ", ".join(f"lowers {field} by {amount}" for field, amount in remedy.items())
            yield "treatment", f"{name.replace('-', ' ')}: {does}"
        yield from super().facts()
