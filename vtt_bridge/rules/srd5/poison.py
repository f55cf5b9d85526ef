"""Poisons: a save, damage, conditions for a time, and sometimes more saves."""

from collections import Counter

from vtt_bridge.errors import Json
from vtt_bridge.rules.course import Course
from vtt_bridge.rules.entry import Aid, Exposure
from vtt_bridge.rules.formula import Formula
from vtt_bridge.rules.srd5.base import ENDS_ANY_POISON, ENDS_POISONED, POISONED, Srd5Entry
from vtt_bridge.rules.state import Case, Condition, Effect, Number
from vtt_bridge.rules.time import MIDNIGHT, Duration

UNCONSCIOUS = Condition("unconscious")
A_ROUND = Duration.period("1 round")
SHAKE = "shake-awake"


class Poison(Srd5Entry):
    sort = "a poison"
    uses = (
        *("damage", "half", "damage_first", "lasts", "sleep", "dormant"),
        *("repeat", "recurring", "unhealable"),
    )

    def __init__(self, data: Json) -> None:
        super().__init__(data)
        self.dc: int | None = data.get("dc")  # With none, there is no save.
        self.needs = self.needs if self.dc else ()
        self.damage = self.optional("damage", Formula.parse)
        self.damage_first = self.optional("damage_first", Formula.parse)
        self.recurring = self.optional("recurring", Formula.parse)
        self.lasts = self.optional("lasts", Duration.parse)
        self.sleep: Json | None = data.get("sleep")
        self.repeat: Json = data.get("repeat", {})
        self.every = self.optional(("repeat", "every"), Duration.period) or A_ROUND
        self.again = self.optional(("repeat", "damage"), Formula.parse)
        if self.recurring and not self.recurring.dice:
            self.refuse("Expected dice, since each success takes one off.", "recurring")
        if self.sleep is not None:
            self.conditions += (UNCONSCIOUS,)
        if self.lasts and not (self.conditions or self.repeat):
            self.refuse("Nothing would last. Add 'conditions', 'sleep' or 'repeat'.", "lasts")
        self.watches_health = self.sleep is not None or "unhealable" in data
        self.treatments = ENDS_ANY_POISON
        if POISONED in self.symptoms or "dormant" in data:
            self.treatments += ENDS_POISONED
        if self.at("sleep", "shake"):
            self.treatments += (SHAKE,)

    def expose(self, course: Course, exposure: Exposure) -> None:
        if "dormant" not in self.data:
            for _ in range(exposure.doses):
                self._dose(course)
            return
        course = course.running() or course
        if not course.held:
            course.contract()
        course.state["dormant"] = course.state.get("dormant", 0) + exposure.doses
        if "midnight" not in course.case.timers:
            course.save_daily("midnight", MIDNIGHT)

    def _dose(self, course: Course) -> None:
        self._hurt(course, self.damage_first)
        verdict = self.save(course, "exposure", self.dc) if self.dc else None
        if verdict and verdict.passed:
            self._hurt(course, self.damage if self.data.get("half") else None, halved=True)
            return
        if not (self.conditions or self.repeat):
            self._hurt(course, self.damage)
            for text in self.data.get("notes", ()):  # No case is left to show them on.
                course.tell_gm("by-hand", text=text)
            return

        course = course.running() or course.meet_too(self)
        if not course.held:
            course.contract()
        course.state["successes"] = 0
        course.give("symptoms", Effect(self.symptoms))
        self._hurt(course, self.damage)
        margin = -verdict.margin if verdict else 0
        if self.sleep is not None and margin >= self.sleep.get("margin", 0):
            course.give("sleep", Effect((UNCONSCIOUS,)))
        self._set_timers(course)

    def _set_timers(self, course: Course) -> None:
        """In this order, so that it ends with no last save, and damage comes before a save."""
        if self.lasts:
            course.schedule("end", max(1, course.seconds(self.lasts)))
        if self.recurring:
            course.repeat("recur", course.game.settings["round"])
        if self.repeat:
            turn_end = self.repeat.get("at") == "end"
            course.repeat("repeat", course.seconds(self.every), save=True, turn_end=turn_end)

    def _hurt(self, course: Course, dice: Formula | None, halved: bool = False) -> None:
        if dice:
            course.show()
            lost = course.damage(course.roll("damage", dice) // (2 if halved else 1))
            if "unhealable" in self.data:
                course.state["unhealable"] = course.state.get("unhealable", 0) + lost

    def step(self, course: Course, step: str) -> None:
        state = course.state
        match step:
            case "end":
                course.end("wore-off")
            case "midnight":
                course.show()
                course.cancel("midnight")
                for _ in range(state.pop("dormant")):
                    self._dose(course)
                if not course.case.effects:
                    course.end("ran-its-course")
            case "recur" if self.recurring:
                self._hurt(course, _less(self.recurring, state["successes"]))
            case _ if not self.save(course, "repeat", self.dc or 0).passed:
                self._hurt(course, self.again)
            case _:
                state["successes"] += 1
                if state["successes"] >= self.repeat.get("successes", 1):
                    course.end("recovered")

    def health_changed(self, course: Course, amount: Number, kind: str | None) -> None:
        health = course.victim.token.ledger.health
        if amount < 0:
            self._wake(course)
        elif health and course.state.get("unhealable"):
            # The host has healed it already, so the most that we can do is take that back.
            excess = min(amount, health.value - health.max + course.state["unhealable"])
            course.damage(excess, "unhealable")

    def _wake(self, course: Course) -> None:
        if "sleep" in course.case.effects:
            course.note("woken")
            course.lift("sleep")

    def obstacle(self, case: Case, treatment: str) -> str | None:
        return "It is not asleep." if treatment == SHAKE and "sleep" not in case.effects else None

    def treat(self, course: Course, aid: Aid) -> None:
        if aid.treatment == SHAKE:
            self._wake(course)
        else:
            course.end("treated")

    def stakes(self, case: Case) -> dict[str, str]:
        stakes = {}
        if "repeat" in case.timers:
            stakes["save"] = f"Constitution DC {self.dc}"
            if self.again:
                stakes["failure"] = f"{self.again.text} damage"
        if self.recurring and (left := _less(self.recurring, case.state.get("successes", 0))):
            stakes["recurring"] = f"{left.text} damage"
        return stakes

    def progress(self, case: Case) -> Json:
        if not self.repeat or "successes" not in case.state:
            return {}
        return {"successes": case.state["successes"], "target": self.repeat.get("successes", 1)}


def _less(formula: Formula, dice: int) -> Formula | None:
    """Without its first few dice. With none left, it deals nothing."""
    left = Counter(zip(formula.signs[dice:], formula.dice[dice:], strict=True))
    if not left:
        return None
    terms = [f"{sign * count:+}d{sides}" for (sign, sides), count in left.items()]
    if formula.constant:
        terms.append(f"{formula.constant:+}")
    terms += (f"{'+' if sign > 0 else '-'}{stat}" for sign, stat in formula.stats)
    return Formula.parse("".join(terms).removeprefix("+"))
