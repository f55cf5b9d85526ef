"""The courses that a disease can run. An entry picks one with `course`."""

from vtt_bridge.errors import Json
from vtt_bridge.rules.course import Course
from vtt_bridge.rules.d20 import REST
from vtt_bridge.rules.entry import Aid
from vtt_bridge.rules.formula import Formula
from vtt_bridge.rules.srd5.base import ENDS_BLINDNESS
from vtt_bridge.rules.srd5.contagion import Disease
from vtt_bridge.rules.state import Case, Condition, Effect, Number
from vtt_bridge.rules.time import DAY, MINUTE, Duration

BLINDED, INCAPACITATED = Condition("blinded"), Condition("incapacitated")
INSANE = Condition("insane")
EASING = Formula.parse("1d6")
OINTMENT = "eye-ointment"
DEADLY_EXHAUSTION = 6


class Lasting(Disease):
    sort = "a disease with no course"


class Exhausting(Disease):
    """Each day's failure adds a level of exhaustion, and each success takes one away."""

    sort = "an exhausting disease"
    uses = (*Disease.uses, "saves_at", "recovery_dc")

    def __init__(self, data: Json) -> None:
        super().__init__(data)
        self.conditions += (Condition("exhaustion"),)

    def begin(self, course: Course) -> None:
        self._set_level(course, 1)

    def each_day(self, course: Course) -> None:
        passed = self.save(course, "recovery", self.recovery_dc).passed
        self._set_level(course, course.state["level"] + (-1 if passed else 1))

    def _set_level(self, course: Course, level: int) -> None:
        course.state["level"] = min(level, DEADLY_EXHAUSTION)
        if not level:
            course.end("recovered")
            return
        exhaustion = Condition("exhaustion", course.state["level"])
        course.give("symptoms", Effect((exhaustion, *self.symptoms)))
        if level == DEADLY_EXHAUSTION:
            course.note("deadly-exhaustion")

    def progress(self, case: Case) -> Json:
        return {"level": case.state.get("level", 0)}


class Fitful(Disease):
    """Stress brings on fits. With no count of `successes`, each success lowers the DC instead."""

    sort = "a disease of fits"
    uses = (*Disease.uses, "saves_at", "recovery_dc", "fits", "successes", "immunity")
    requires = ("dc", "fits")
    watches_health = True
    FAILURES_TO_MADNESS = 3

    def __init__(self, data: Json) -> None:
        super().__init__(data)
        self.fits: Json = data["fits"]
        self.immune_for = self.optional("immunity", Duration.period)
        self.fit_damage = self.read(("fits", "damage"), Formula.parse)
        self.conditions += (INCAPACITATED,)

    def begin(self, course: Course) -> None:
        super().begin(course)
        course.state.update(successes=0, failures=0, dc=self.recovery_dc)

    def each_day(self, course: Course) -> None:
        state = course.state
        if not self.save(course, "recovery", state["dc"]).passed:
            self._fail(course)
            return
        if "successes" in self.data:
            state["successes"] += 1
        else:
            state["dc"] -= course.roll("easing", EASING)
        if state["dc"] <= 0 or state["successes"] == self.data.get("successes"):
            if self.immune_for:
                immunity = course.aftereffect("immunity")
                immune = Effect(traits=(f"immune:{self.id}",))
                immunity.give("immune", immune, course.seconds(self.immune_for))
            course.end("recovered")

    def _fail(self, course: Course) -> None:
        state = course.state
        if "successes" not in self.data and state["failures"] < self.FAILURES_TO_MADNESS:
            state["failures"] += 1
            if state["failures"] == self.FAILURES_TO_MADNESS:
                course.aftereffect("madness", stays=True).give("mad", Effect((INSANE,)))

    def calls(self, case: Case) -> tuple[str, ...]:
        return ("a fit",) if case.state.get("ill") and "fit" not in case.effects else ()

    def call(self, course: Course, name: str) -> None:
        if not self.save(course, "fit", course.state["dc"]).passed:
            course.give("fit", Effect((INCAPACITATED,)))
            course.schedule("fit-ends", MINUTE, turn_end=True)
            course.repeat("calm", course.game.settings["round"], save=True, turn_end=True)
            course.damage(course.roll("damage", self.fit_damage), "psychic")

    def health_changed(self, course: Course, amount: Number, kind: str | None) -> None:
        able = "con_save" in course.victim.stats and not course.victim.first_trait("dead")
        if amount < 0 and able and kind != self.fits.get("except", "") and self.calls(course.case):
            self.call(course, "")

    def step(self, course: Course, step: str) -> None:
        if step not in ("calm", "fit-ends"):
            super().step(course, step)
        elif step == "fit-ends" or self.save(course, "fit", course.state["dc"]).passed:
            course.cancel("calm")
            course.cancel("fit-ends")
            course.lift("fit")

    def contagious(self, case: Case) -> bool:
        return super().contagious(case) and ("fit" in case.effects or "spreads" not in self.fits)

    def progress(self, case: Case) -> Json:
        if "successes" in self.data:
            return {"successes": case.state.get("successes", 0), "target": self.data["successes"]}
        return {"dc": case.state.get("dc", self.recovery_dc)}


class Blurring(Disease):
    """Sight is worse after each long rest, until it is gone."""

    sort = "a blurring disease"
    BLIND_AT, DOSES_TO_CURE = 5, 3

    def __init__(self, data: Json) -> None:
        super().__init__(data)
        self.conditions += (Condition("blurred-sight"), BLINDED)
        self.treatments = tuple(dict.fromkeys((*self.treatments, *ENDS_BLINDNESS, OINTMENT)))

    def begin(self, course: Course) -> None:
        course.state["level"] = 0
        self._worsen(course)

    def each_day(self, course: Course) -> None:
        if not course.state.pop("salved", False):
            self._worsen(course)

    def _worsen(self, course: Course) -> None:
        course.state["level"] = level = course.state["level"] + 1
        blind = (BLINDED,) * (level == self.BLIND_AT)
        course.give("symptoms", Effect((Condition("blurred-sight", level), *blind, *self.symptoms)))
        course.state[REST] = not blind

    def obstacle(self, case: Case, treatment: str) -> str | None:
        if case.over:
            return None if treatment in ENDS_BLINDNESS else "Only magic can bring its sight back."
        return super().obstacle(case, treatment)

    def treat(self, course: Course, aid: Aid) -> None:
        state = course.state
        if aid.treatment != OINTMENT:
            super().treat(course, aid)
            return
        state.update(salved=True, doses=state.get("doses", 0) + 1)
        if state["doses"] == self.DOSES_TO_CURE:
            if state.get("level") == self.BLIND_AT:
                course.aftereffect("blindness", stays=True).give("blind", Effect((BLINDED,)))
            course.end("treated")

    def progress(self, case: Case) -> Json:
        return {"level": case.state.get("level", 0)}


class Suppressible(Disease):
    """It has no saves. An ointment lifts it for a day, and three such days end it."""

    sort = "a suppressible disease"
    TIME_TO_CURE = 3 * DAY

    def __init__(self, data: Json) -> None:
        super().__init__(data)
        self.treatments = (*ENDS_BLINDNESS, OINTMENT)

    def obstacle(self, case: Case, treatment: str) -> str | None:
        return None if treatment != OINTMENT or case.state.get("ill") else "It shows nothing yet."

    def treat(self, course: Course, aid: Aid) -> None:
        if aid.treatment != OINTMENT:
            super().treat(course, aid)
            return
        # A dose on top of another starts the day again, so the overlap counts once.
        unused = course.time_left("returns") if "returns" in course.case.timers else 0
        so_far = course.state.get("suppressed", 0) - unused
        lasts = min(DAY, self.TIME_TO_CURE - so_far)
        course.state["suppressed"] = so_far + lasts
        course.lift("symptoms")
        course.schedule("returns", lasts)

    def step(self, course: Course, step: str) -> None:
        if step != "returns":
            super().step(course, step)
        elif course.state["suppressed"] >= self.TIME_TO_CURE:
            course.end("treated")
        else:
            self.begin(course)


COURSES: dict[str | None, type[Disease]] = {
    None: Lasting,
    "exhausting": Exhausting,
    "fits": Fitful,
    "blurring": Blurring,
    "suppressible": Suppressible,
}


def read(data: Json) -> Disease:
    return COURSES[data.get("course")](data)
