"""Drugs and poisons: doses, overdoses, withdrawal and long-term use."""

from collections.abc import Iterator

from vtt_bridge.errors import Json
from vtt_bridge.rules import effects
from vtt_bridge.rules.course import Course
from vtt_bridge.rules.entry import Exposure
from vtt_bridge.rules.state import Case, Effect
from vtt_bridge.rules.symptom import addiction, symptoms
from vtt_bridge.rules.symptom.base import SymptomEntry
from vtt_bridge.rules.symptom.lines import Lines
from vtt_bridge.rules.time import DAY, Duration

RUN = DAY  # A run of doses ends this long after the last one.
WEAR_OFF, END_RUN = "wear-off", "end-run"


class Drug(SymptomEntry):
    """One case covers a whole run: `active` holds when each dose in the body wears off."""

    sort = "a drug or a poison"
    uses = ("lasts", "overdose", "withdrawal", "long_term", "addiction", "craving", "triggers")

    def __init__(self, data: Json) -> None:
        super().__init__(data)
        self.tiers = {1: self.lines("symptoms")}
        self.tiers |= {
            int(doses): self.lines("overdose", doses) for doses in data.get("overdose", ())
        }
        self.withdrawal = self._withdrawal("withdrawal")
        self.long_term = self.lines("long_term", "symptoms")
        self.long_withdrawal = self._withdrawal("long_term", "withdrawal") or self.withdrawal
        self.long_after = self.optional(("long_term", "after"), Duration.period)
        self.tolerance: int = self.at("long_term", "tolerance") or 1
        self.lasts = self.read("lasts", Duration.parse)
        self.needs += self.lasts.stats
        self.addiction: dict[str, int] = data.get("addiction", {})
        self.craving: int = data.get("craving", 0)
        if self.addiction:
            self.needs += ("wil", "end") if "physiological" in self.addiction else ("wil",)
            self.conditions += (addiction.ADDICTED, addiction.CRAVING)

    def _withdrawal(self, *place: str) -> tuple[Duration, Lines] | None:
        lasts = self.optional((*place, "lasts"), Duration.parse)
        lines = self.lines(*place, "symptoms")
        return (lasts, lines) if lasts else None

    def expose(self, course: Course, exposure: Exposure) -> None:
        course, now = course.running() or course, course.game.now
        state = course.state
        if not state:
            course.contract()
            state.update(active=[], run=0, long_term=False)
        if not state["run"]:
            state.update(since=now, long_term=False)
        if self.long_after and now - state["since"] >= course.seconds(self.long_after):
            state["long_term"] = True
        if withdrawal := course.running("withdrawal"):
            self.finish(withdrawal, None)
        addiction.relapse(course)

        state["active"] += [now + max(1, course.seconds(self.lasts))] * exposure.doses
        state.update(run=state["run"] + exposure.doses, last_dose=now)
        course.schedule(WEAR_OFF, min(state["active"]) - now)
        if self.addiction or self.long_after:
            course.repeat(END_RUN, RUN, save=bool(self.addiction))
        self._tier(state).apply(course)
        if state["long_term"]:
            course.give("long-term", self.long_term.steady())
            self.long_term.strike(course)

    def _tier(self, state: Json) -> Lines:
        """A long-term user needs `tolerance` doses for the effect of one."""
        felt = len(state["active"]) // (self.tolerance if state["long_term"] else 1)
        reached = [doses for doses in self.tiers if doses <= felt]
        return self.tiers[max(reached)] if reached else Lines([])

    def own_step(self, course: Course, step: str) -> None:
        if step == addiction.CRAVE:
            addiction.crave(course, self.craving)
        elif step == addiction.CLEAN:
            course.end("clean")
        elif step == WEAR_OFF:
            self._wear_off(course)
        else:
            self._end_run(course)

    def _wear_off(self, course: Course) -> None:
        state, now = course.state, course.game.now
        state["active"] = [ends for ends in state["active"] if ends > now]
        course.give("steady", self._tier(state).steady())
        if state["active"]:
            course.schedule(WEAR_OFF, min(state["active"]) - now)
            return
        symptoms.release(course)
        if END_RUN not in course.case.timers:
            course.end("wore-off")
        else:
            course.note("wore-off")
        if found := self.long_withdrawal if state["long_term"] else self.withdrawal:
            lasts, lines = found
            withdrawal = course.aftereffect("withdrawal")
            withdrawal.schedule(symptoms.PASS, max(1, course.seconds(lasts)))
            lines.apply(withdrawal)

    def _end_run(self, course: Course) -> None:
        course.cancel(END_RUN)
        course.lift("long-term")
        addiction.end_run(course, self.addiction, self.craving)
        course.state["run"] = 0
        if not course.state["active"]:
            course.end(None)

    def calls(self, case: Case) -> tuple[str, ...]:
        quiet = addiction.CRAVE in case.timers and "craving" not in case.effects
        return tuple(self.data.get("triggers", ())) if quiet else ()

    def call(self, course: Course, name: str) -> None:
        addiction.crave(course, self.craving, triggered=True)

    def in_blood(self, course: Course) -> tuple[Effect, int] | None:
        if not course.state["active"]:
            return None
        conditions = tuple(effects.given_by(course.case))
        return Effect(conditions), max(course.state["active"]) - course.game.now

    def progress(self, case: Case) -> Json:
        state = case.state
        return {"doses": len(state["active"]), "run": state["run"], "long_term": state["long_term"]}

    def stakes(self, case: Case) -> dict[str, str]:
        if addiction.CRAVE in case.timers:
            return {"save": f"WIL against {self.craving}", "failure": "a craving"}
        if END_RUN in case.timers and self.addiction:
            return {"failure": "addiction, which each dose makes likelier"}
        return {}

    def facts(self) -> Iterator[tuple[str, object]]:
        yield "lasts", self.lasts.text
        for doses, lines in self.tiers.items():
            yield ("dose", lines) if doses == 1 else ("overdose", f"{doses} doses: {lines}")
        if self.withdrawal:
            yield "withdrawal", f"{self.withdrawal[0].text}: {self.withdrawal[1]}"
        if self.long_after:
            yield "long-term", f"after {self.long_after.text}: {self.long_term}"
            yield "tolerance", f"× {self.tolerance}"
        if self.long_withdrawal and self.long_withdrawal is not self.withdrawal:
            yield "long-withdrawal", f"{self.long_withdrawal[0].text}: {self.long_withdrawal[1]}"
        if self.addiction:
            yield "addiction", ", ".join(f"{kind} {n}" for kind, n in self.addiction.items())
            yield "craving", self.craving
        yield from super().facts()
