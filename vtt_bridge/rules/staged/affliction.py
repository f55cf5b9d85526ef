"""The procedure: the initial save, the onset, the stages, and being exposed again."""

from collections.abc import Iterator

from vtt_bridge.errors import Json, Refusal
from vtt_bridge.rules.course import Course
from vtt_bridge.rules.d20 import D20Entry
from vtt_bridge.rules.entry import Aid, Amount, Exposure
from vtt_bridge.rules.saves import Verdict
from vtt_bridge.rules.staged import lingering, medicine
from vtt_bridge.rules.staged.check import check
from vtt_bridge.rules.staged.stage import Stage, interval
from vtt_bridge.rules.state import Case, Effect
from vtt_bridge.rules.victim import Victim

SHIFTS = {"critical-success": -2, "success": -1, "failure": 1, "critical-failure": 2}
HELD_BREATH = 2


class Affliction(D20Entry):
    def __init__(self, data: Json) -> None:
        super().__init__(data)
        for field, hint in (("lasts", " Did you mean 'max_duration'?"), ("item_bonus", "")):
            if field in data:
                self.refuse(f"'{field}' is only for a remedy.{hint}", field)
        self.stat: str = data.get("save", "fortitude")
        self.traits: list[str] = data.get("traits", [])
        self.level: int | None = data.get("level")
        self.incapacitates = "incapacitation" in self.traits
        if self.incapacitates and self.level is None:
            self.refuse("The incapacitation trait needs a level.", "traits")
        self.onset = self.optional("onset", interval)
        self.max_duration = self.optional("max_duration", interval)
        self.stages = [Stage(self, index) for index in range(len(data.get("stages", ())))]
        self.require("dc", "stages")
        self.dc: int = data["dc"]
        self.needs = (self.stat, "level") if self.incapacitates else (self.stat,)
        self.conditions = tuple(
            condition
            for stage in self.stages
            for condition in (*stage.conditions, *(timed for timed, _ in stage.timed))
        )
        self.dosed = self.kind in ("poison", "venom", "drug")
        self.amounts = (Amount("dc", self.dc),)
        self.treatments = medicine.allowed(self)

    def immunity(self, victim: Victim) -> str | None:
        return super().immunity(victim) or victim.first_trait(*(f"immune:{t}" for t in self.traits))

    def spent_by(self, outcome: str, wounded: bool) -> bool:
        return outcome != "miss"

    def check(self, exposure: Exposure) -> None:
        super().check(Exposure(exposure.doses, exposure.vector))
        self._dc(exposure)

    def _dc(self, exposure: Exposure) -> int:
        """A spell or a stronger source brings a DC of its own."""
        amount = exposure.amount
        dc = amount.get("dc") if isinstance(amount, dict) and len(amount) == 1 else amount
        if amount is not None and (not isinstance(dc, int) or not 1 <= dc <= 100):
            raise Refusal("invalid", "Expected a DC from 1 to 100, as {dc: 20}.", "amount")
        return dc if isinstance(dc, int) else self.dc

    def _save(self, course: Course, purpose: str, dc: int, circumstance: int = 0) -> Verdict:
        outranks = self.incapacitates and course.victim.stat("level") > (self.level or 0)
        both = circumstance, course.state.pop("treated", 0)
        return check(course, purpose, self.stat, dc, circumstances=both, one_better=outranks)

    def expose(self, course: Course, exposure: Exposure) -> None:
        inhaled = "inhaled" in ([exposure.vector] if exposure.vector else self.vectors)
        breath = HELD_BREATH if inhaled and course.victim.first_trait("holding-breath") else 0
        dc = self._dc(exposure)
        for _ in range(exposure.doses):
            held = course.running()
            if held and not self.dosed:
                course.report("unaffected", reason="already-has")
                return
            verdict = self._save(held or course, "exposure", dc, breath)
            if verdict.passed:
                continue
            if held:
                held.state["dc"] = max(held.state["dc"], dc)
                self.move(held, SHIFTS[verdict.outcome])
            else:
                self._begin(course, dc, SHIFTS[verdict.outcome])

    def _begin(self, course: Course, dc: int, stage: int) -> None:
        course.contract()
        course.state.update(dc=dc, stage=min(stage, len(self.stages)), run=0)
        if self.onset:
            course.repeat("onset", max(1, course.seconds(self.onset)), turn_end=True)
        else:
            self._take_effect(course)

    def _take_effect(self, course: Course) -> None:
        course.cancel("onset")
        self._reach_stage(course)
        if self.max_duration:
            course.schedule("end", max(1, course.seconds(self.max_duration)), turn_end=True)
            if save := course.case.timers.pop("save", None):  # On a tie it ends, with no save.
                course.case.timers["save"] = save

    def move(self, course: Course, by: int) -> None:
        state = course.state
        stage = min(state["stage"] + by, len(self.stages))
        if stage < 1:
            course.end("recovered")
            return
        state.update(stage=stage, run=state["run"] if not by else 0)
        if "onset" not in course.case.timers:
            self._reach_stage(course)

    def _reach_stage(self, course: Course) -> None:
        number = course.state["stage"]
        stage = self.stages[number - 1]
        held = tuple(c for c in stage.conditions if c.id not in lingering.OWN_RULE)
        course.give("stage", Effect(held))
        for condition in stage.conditions:
            if condition not in held:
                lingering.give(course, condition)
        if stage.damage or stage.timed:
            course.show()
        course.note("stage", stage=number)
        for damage in stage.damage:
            if damage.persistent:
                lingering.give_persistent(course, damage)
            else:
                course.damage(course.roll("damage", damage.dice), damage.type)
        for condition, lasts in stage.timed:
            lingering.give_for(course, condition, course.seconds(lasts))
        for text in stage.notes:
            course.tell_gm("by-hand", text=text)
        course.cancel("save")
        if stage.duration:
            course.repeat("save", max(1, course.seconds(stage.duration)), save=True, turn_end=True)

    def step(self, course: Course, step: str) -> None:
        if course.case.over:
            lingering.step(course, step, self.locked(course))
        elif step == "onset":
            self._take_effect(course)
        elif step == "end":
            course.end("ran-its-course")
        else:
            verdict = self._save(course, "stage", course.state["dc"])
            self.move(course, self._shift(course, verdict))

    def _shift(self, course: Course, verdict: Verdict) -> int:
        if "virulent" not in self.traits or not verdict.passed:
            return SHIFTS[verdict.outcome]
        course.state["run"] += 1
        return -1 if verdict.outcome == "critical-success" or course.state["run"] >= 2 else 0

    def locked(self, course: Course) -> list[str]:
        return list(self.data.get("cannot_reduce", ())) if course.running() else []

    def obstacle(self, case: Case, treatment: str) -> str | None:
        return medicine.obstacle(self, case, treatment)

    def treat(self, course: Course, aid: Aid) -> None:
        medicine.treat(self, course, aid)

    def progress(self, case: Case) -> Json:
        onset = {"onset": True} if "onset" in case.timers else {}
        return {"stage": case.state["stage"], "stages": len(self.stages), **onset}

    def stakes(self, case: Case) -> dict[str, str]:
        if case.over:
            return {}
        stakes = {"save": f"{self.stat.capitalize()} DC {case.state['dc']}"}
        harm = ", ".join(self.stages[case.state["stage"] - 1].harm)
        return stakes | {"stage-damage": harm} if harm else stakes

    def notes(self, case: Case) -> list[str]:
        at_stage = not case.over and "onset" not in case.timers
        own = self.stages[case.state["stage"] - 1].notes if at_stage else []
        return [*super().notes(case), *own]

    def facts(self) -> Iterator[tuple[str, object]]:
        yield "save", f"{self.stat.capitalize()} DC {self.dc}"
        for field in ("level", "traits", "onset", "max_duration", "cannot_reduce"):
            if (value := self.data.get(field)) not in (None, []):
                yield (
                    field.replace("_", "-"),
                    ", ".join(value) if isinstance(value, list) else value,
                )
        yield from (("stage", f"{n}: {stage}") for n, stage in enumerate(self.stages, 1))
        yield from super().facts()
