"""What all `symptom` entries share: their lines, their treatments and their aftereffects."""

from collections.abc import Collection, Iterator

from vtt_bridge.errors import Json, Refusal
from vtt_bridge.rules.course import Course
from vtt_bridge.rules.entry import Aid, Entry, Exposure
from vtt_bridge.rules.state import Case, Condition, Effect
from vtt_bridge.rules.symptom import endurance, symptoms
from vtt_bridge.rules.symptom.lines import LATE, Line, Lines

RESUSCITATE = "resuscitate"


class SymptomEntry(Entry):
    # Each sort of entry lists the fields that it acts on, so that none is silently ignored.
    sort: str
    uses: tuple[str, ...]
    OWN_FIELDS = (
        *("routes", "incubation", "progression", "speed", "damage", "family"),
        *("lasts", "overdose", "withdrawal", "long_term", "addiction", "craving", "triggers"),
        *("amounts", "after", "every", "save", "first_failure", "calls"),
    )

    def __init__(self, data: Json) -> None:
        super().__init__(data)
        self.refuse_unused(self.OWN_FIELDS, self.sort, self.uses)
        self.remedies: dict[str, Json] = data.get("treatments", {})
        self.treatments = tuple(self.remedies)
        for name, remedy in self.remedies.items():
            if self.kind != "disease" and "cures" not in remedy:
                reason = "Only a disease has progression saves, or a level to ease."
                self.refuse(reason, "treatments", name)

    def lines(self, *place: str, names: Collection[str] = ()) -> Lines:
        """Read the list at `place`, and note the stats, conditions and entries that it needs."""
        count = len(self.at(*place) or ())
        lines = Lines([Line(self, (*place, index), names) for index in range(count)])
        for index, line in enumerate(lines):
            needs = [*self.needs, *line.save]
            if line.symptom == "paralysis" or {"end_damage", "suffocates"} & line.data.keys():
                needs.append("end")
            self.needs = tuple(dict.fromkeys(needs))
            self.conditions += line.labels
            if line.symptom:
                self.conditions += symptoms.conditions(line.symptom, 0)
            if "expose" in line.data:
                self.references += (line.data["expose"],)
            if line.symptom in (*symptoms.EMERGENCIES, "coma"):
                self.treatments = tuple(dict.fromkeys((*self.treatments, RESUSCITATE)))
            goes_on = "every" in self.data and place == ("symptoms",)
            if "suffocates" in line.data and not (goes_on and count == len(line.data) == 1):
                reason = "This must be all of the 'symptoms' of a hazard with 'every'."
                self.refuse(reason, *place, index, "suffocates")
        return lines

    def check_reference(self, other: Entry) -> None:
        if other.kind != "hazard":
            raise Refusal("invalid", f"Expected a hazard, and {other.id} is not one.")
        try:
            other.check(Exposure(amount=1))
        except Refusal:
            reason = f"A line gives one 'amount', so {other.id} must take just one."
            raise Refusal("invalid", reason) from None

    def step(self, course: Course, step: str) -> None:
        match step:
            case symptoms.PASS:
                self.finish(course, None)
            case symptoms.EMERGENCY:
                symptoms.suffer_emergency(course)
            case endurance.SUFFOCATE:
                endurance.suffocate(course)
            case endurance.BREATHE:
                endurance.breathe(course)
            case _ if step == LATE:
                late = tuple(map(Condition.parse, course.state["conditions"]))
                course.give("sickness", Effect(late))
            case _:
                self.own_step(course, step)

    def own_step(self, course: Course, step: str) -> None:
        raise NotImplementedError

    def finish(self, course: Course, reason: str | None) -> None:
        endurance.stop_suffocating(course)
        course.end(reason)

    def cure(self, course: Course) -> None:
        self.finish(course, "cured")

    def obstacle(self, case: Case, treatment: str) -> str | None:
        if treatment == RESUSCITATE:
            urgent = case.aftereffect in symptoms.EMERGENCIES
            return None if urgent else "There is no arrest or shock to resuscitate from."
        if case.over:
            return f"It is too late for that: {self.name} has run its course."
        return "That has been given already." if treatment in case.state.get("given", ()) else None

    def treat(self, course: Course, aid: Aid) -> None:
        if aid.treatment == RESUSCITATE:
            course.note("resuscitated")
            course.end(None)
        elif self.remedies[aid.treatment].get("cures"):
            self.finish(course, "treated")
        else:
            course.state.setdefault("given", []).append(aid.treatment)

    def facts(self) -> Iterator[tuple[str, object]]:
        for name, remedy in self.remedies.items():
            words = {"bonus": "+{} to progression saves", "eases": "eases by {}", "cures": "cures"}
            does = ", ".join(words[field].format(value) for field, value in remedy.items())
            yield "treatment", f"{name.replace('-', ' ')}: {does}"
        yield from super().facts()
