"""Hazards: injuries that strike once, and ordeals that go on until the GM switches them off."""

from collections.abc import Iterator

from vtt_bridge.errors import Json, Refusal, inside, quoted, unknown
from vtt_bridge.rules.course import Course
from vtt_bridge.rules.entry import Amount, Exposure
from vtt_bridge.rules.formula import Formula
from vtt_bridge.rules.state import Case, Effect
from vtt_bridge.rules.symptom import endurance
from vtt_bridge.rules.symptom.arithmetic import Exact, Sum, Values, exact
from vtt_bridge.rules.symptom.base import SymptomEntry
from vtt_bridge.rules.time import Duration


class Hazard(SymptomEntry):
    dosed = False

    def __init__(self, data: Json) -> None:
        super().__init__(data)
        self.amounts = tuple(Amount(name, **spec) for name, spec in data.get("amounts", {}).items())
        self.names = [amount.id for amount in self.amounts]
        self.damage_type = data.get("damage_type", "hazard")

    def check(self, exposure: Exposure) -> None:
        if exposure.doses != 1 or exposure.vector:
            reason = f"{self.name} is a hazard, and has no doses or vector."
            raise Refusal("against-rules", reason, "vector" if exposure.vector else "doses")
        with inside("amount"):
            self._measured(exposure)

    def _measured(self, exposure: Exposure) -> Json:
        """Every amount by name, with defaults filled in. A plain number is the first of them."""
        given = exposure.amount
        if given is not None and not self.amounts:
            raise Refusal("against-rules", f"{self.name} takes no amount.")
        required = [amount.id for amount in self.amounts if amount.default is None]
        if not isinstance(given, dict):
            if given is not None and len(self.amounts) > 1 and required != self.names[:1]:
                raise Refusal("invalid", f"Expected named numbers: {', '.join(self.names)}.")
            given = {} if given is None else {self.names[0]: given}
        for name in given.keys() - self.names:
            raise unknown("amount", name, self.names, name)
        measured = {amount.id: given.get(amount.id, amount.default) for amount in self.amounts}
        for amount in self.amounts:
            value = measured[amount.id]
            if value is None:
                raise Refusal("invalid", f"{self.name} needs an amount of {amount.id}.")
            with inside(amount.id):
                if isinstance(value, str) and (not amount.dice or Formula.parse(value).stats):
                    what = "a number or dice" if amount.dice else "a number"
                    raise Refusal("invalid", f"Expected {what}, but got {quoted(value)}.")
        if measured and not any(measured.values()):
            raise Refusal("invalid", f"Expected more than 0 of {' or '.join(self.names)}.")
        return measured

    def _values(self, course: Course) -> Values:
        def value(name: str) -> Exact:
            amounts = course.state["amounts"]
            if isinstance(amounts[name], str):  # Dice are rolled when their line comes up.
                amounts[name] = max(0, course.roll(name, Formula.parse(amounts[name])))
            return exact(amounts[name])

        return value

    def progress(self, case: Case) -> Json:
        return dict(case.state["amounts"])


class Injury(Hazard):
    sort = "a hazard that strikes once"
    uses = ("amounts", "after", "lasts")

    def __init__(self, data: Json) -> None:
        super().__init__(data)
        self.symptoms = self.lines("symptoms", names=self.names)
        self.after = self.optional("after", Duration.period)
        self.lasts = self.optional("lasts", Duration.parse)

    def expose(self, course: Course, exposure: Exposure) -> None:
        course.state["amounts"] = self._measured(exposure)
        if self.after:
            course.contract()
            course.repeat("strike", course.seconds(self.after), save=True)
            return
        course.show()  # Nobody is hurt like this without knowing what did it.
        self.symptoms.apply(course, self._values(course))
        if any(effect != Effect() for effect in course.case.effects.values()):
            course.contract()
            self._set_end(course)

    def own_step(self, course: Course, step: str) -> None:
        if step == "end":
            self.finish(course, "healed")
            return
        course.cancel("strike")
        self.symptoms.apply(course, self._values(course))
        self._set_end(course)

    def _set_end(self, course: Course) -> None:
        if self.lasts:
            course.schedule("end", max(1, course.seconds(self.lasts)))

    def facts(self) -> Iterator[tuple[str, object]]:
        yield "effect", self.symptoms
        yield from ((field, self.data[field]) for field in ("after", "lasts") if field in self.data)
        yield from super().facts()


class Ordeal(Hazard):
    """`times` counts the periods that have taken their toll."""

    sort = "a hazard that goes on"
    uses = ("amounts", "every", "save", "first_failure", "calls")

    def __init__(self, data: Json) -> None:
        super().__init__(data)
        names = [*self.names, "times"]
        self.symptoms = self.lines("symptoms", names=names)
        self.first_failure = self.lines("first_failure", names=names)
        self.called = {
            name: self.lines("calls", name, names=names) for name in data.get("calls", ())
        }
        self.save: Json = data.get("save", {})
        if self.save:
            self.needs += (self.save["stat"],)
            with self.checking("save", "difficulty"):
                self.difficulty = Sum(self.save["difficulty"], names)
        self.every = self.read("every", Duration.period)

    def expose(self, course: Course, exposure: Exposure) -> None:
        if course.running():
            course.report("unaffected", reason="already-has")
            return
        course.state["amounts"] = self._measured(exposure) | {"times": 0}
        course.contract()
        if any("suffocates" in line.data for line in self.symptoms):
            endurance.start_suffocating(course)
        else:
            rolls = bool(self.save) or any(line.symptom for line in self.symptoms)
            course.repeat("toll", course.seconds(self.every), save=rolls)

    def own_step(self, course: Course, step: str) -> None:
        values, amounts = self._values(course), course.state["amounts"]
        if self.save:
            modifiers = {self.save["stat"]: course.victim.stat(self.save["stat"])}
            if course.save(self.save["against"], int(self.difficulty(values)), modifiers).passed:
                return
        amounts["times"] += 1
        if self.first_failure.lines and amounts["times"] == 1:
            course.give("first-failure", self.first_failure.steady(values))
            self.first_failure.strike(course, values)
        else:
            self.symptoms.apply(course, values)

    def calls(self, case: Case) -> tuple[str, ...]:
        return tuple(self.called) if not case.over and case.state["amounts"]["times"] else ()

    def call(self, course: Course, name: str) -> None:
        self.called[name].strike(course, self._values(course))

    def progress(self, case: Case) -> Json:
        return {} if endurance.SUFFOCATE in case.timers else super().progress(case)

    def stakes(self, case: Case) -> dict[str, str]:
        if case.over:
            return {}
        first = self.first_failure.lines and not case.state["amounts"]["times"]
        toll = self.first_failure if first else self.symptoms
        return {"failure" if self.save else "toll": str(toll)}

    def facts(self) -> Iterator[tuple[str, object]]:
        yield "every", self.every.text
        if self.save:
            defaults = {amount.id: f"{amount.default}, or as given" for amount in self.amounts}
            against = defaults.get(self.difficulty.text, self.difficulty.text)
            yield "save", f"{self.save['stat'].upper()} against {against}"
            yield "first-failure", self.first_failure
        yield "effect", self.symptoms
        yield from (("call", f"{name}: {lines}") for name, lines in self.called.items())
        yield from super().facts()
