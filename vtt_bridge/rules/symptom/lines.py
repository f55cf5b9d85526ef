"""The lines of an entry's `symptoms`: labels, penalties, saves and damage, taken in order."""

import math
import re
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cached_property

from vtt_bridge.errors import Json, Refusal, inside, unknown
from vtt_bridge.rules.course import Course
from vtt_bridge.rules.entry import Exposure
from vtt_bridge.rules.formula import Formula
from vtt_bridge.rules.state import Condition, Effect, Modifier
from vtt_bridge.rules.symptom import endurance, symptoms
from vtt_bridge.rules.symptom.arithmetic import Sum, Values, to_a_half
from vtt_bridge.rules.time import Duration

NUMBERS = ("when", "difficulty", "damage", "end_damage", "amount", "chance")
D100 = Formula.parse("1d100")
LATE = "late"


def no_values(name: str) -> Fraction:
    raise KeyError(name)


def _signed(amount: Sum) -> str:
    return "+" * (not amount.text.startswith("-")) + amount.in_words()


class Line:
    def __init__(self, data: Json, names: Collection[str]) -> None:
        self.data = data
        self.sums: dict[str, Sum] = {}
        for field in (field for field in NUMBERS if field in data):
            with inside(field):
                self.sums[field] = Sum(data[field], names)
        with inside("stats"):
            self.stats = {stat: Sum(n, names) for stat, n in data.get("stats", {}).items()}
        with inside("saves"):
            self.saves = {save: Sum(n, names) for save, n in data.get("saves", {}).items()}
        with inside("lasts"):
            self.lasts = Duration.parse(data["lasts"]) if "lasts" in data else None
            for name in self.lasts.stats if self.lasts else ():
                if name not in names:
                    raise unknown("amount", name, names)
        with inside("after"):
            self.after = Duration.period(data["after"]) if "after" in data else None
        self.labels = tuple(map(Condition.parse, data.get("conditions", ())))
        self.symptom: str = data.get("symptom", "")
        if self.symptom and self.symptom not in symptoms.SAVES and "save" not in data:
            refusal = unknown("symptom", self.symptom, symptoms.SAVES, "symptom")
            refusal.reason += " To save against a plain condition, add `save`."
            raise refusal
        self.save: tuple[str, ...] = ()
        if self.symptom:
            self.save = tuple(data.get("save") or [symptoms.SAVES[self.symptom]])
        if self.lasts and self.symptom in symptoms.EMERGENCIES:
            raise Refusal("invalid", "This symptom lasts until it is treated.", "lasts")

    def applies(self, values: Values) -> bool:
        return "when" not in self.sums or bool(self.sums["when"](values))

    @cached_property
    def text(self) -> str:
        data = self.data
        parts = [str(label).replace(":", " ") for label in self.labels]
        parts += (f"{name.upper()} {_signed(amount)}" for name, amount in self.stats.items())
        parts += (f"{name} saves {_signed(amount)}" for name, amount in self.saves.items())
        kind = f" ({data['type']})" if "type" in data else ""
        units = {"damage": f" BLD{kind}", "end_damage": " END damage", "chance": "% chance"}
        sums = {field: sum_.in_words(units.get(field, "")) for field, sum_ in self.sums.items()}
        for field, words in {
            "halves": "all stats halved",
            "symptom": "{symptom} (save against {difficulty})",
            "damage": "{damage}",
            "end_damage": "{end_damage}",
            "suffocates": "1 END damage a round",
            "expose": "{expose} of {amount}",
            "chance": "{chance}, after {after}",
            "when": "if {when}",
        }.items():
            parts += [words.format_map(data | sums)] if field in data else []
        return re.sub(r"(?<=[a-z])-(?=[a-z])", " ", ", ".join(parts).replace("symptom/", ""))


class Lines:
    def __init__(self, items: list[Json], names: Collection[str] = ()) -> None:
        self.lines: list[Line] = []
        for index, item in enumerate(items):
            with inside(index):
                self.lines.append(Line(item, names))

    def __str__(self) -> str:
        return "; ".join(line.text for line in self.lines)

    def __iter__(self) -> Iterator[Line]:
        return iter(self.lines)

    def steady(self, values: Values = no_values, scale: int = 1) -> Effect:
        """The labels and penalties, which take no save."""
        labels: list[Condition] = []
        stats: Counter[str] = Counter()
        modifiers: list[Modifier] = []
        halves = False
        for line in self.lines:
            if not scale or line.after or not line.applies(values):
                continue
            labels += line.labels
            halves |= "halves" in line.data
            stats.update({stat: int(n(values) * scale) for stat, n in line.stats.items()})
            name = line.labels[0].id if line.labels else "symptoms"
            modifiers += (Modifier(name, s, int(n(values) * scale)) for s, n in line.saves.items())
        return Effect(
            tuple(labels), dict(stats), symptoms.STATS if halves else (), (), tuple(modifiers)
        )

    def apply(self, course: Course, values: Values = no_values, scale: int = 1) -> None:
        """Set the labels and penalties, drop the old failed symptoms, and take each line."""
        course.give("steady", self.steady(values, scale))
        if not course.downed:
            symptoms.release(course)
        self.strike(course, values, scale)

    def strike(self, course: Course, values: Values = no_values, scale: int = 1) -> None:
        for line in self.lines:
            if scale and line.applies(values):
                _strike(course, line, lambda f, line=line: line.sums[f](values) * scale, values)  # type: ignore[misc]


def _strike(course: Course, line: Line, number: Values, values: Values) -> None:
    data = line.data
    if "damage" in data:
        course.damage(to_a_half(number("damage")), data.get("type"), data.get("for_good", False))
    if "end_damage" in data:
        endurance.end_damage(course, to_a_half(number("end_damage")))
    # A case can outlive the pack that held both entries, and must not stop the clock then.
    entry = course.game.catalog.entries.get(data.get("expose", ""))
    if entry and (amount := to_a_half(number("amount"))):
        entry.expose(course.meet_too(entry), Exposure(amount=amount, secret=course.case.secret))
    if course.downed or course.victim.first_trait("dead"):
        return
    if line.symptom and (difficulty := math.floor(number("difficulty"))) > 0:
        modifiers = {stat: course.victim.stat(stat) for stat in line.save}
        verdict = course.save(line.symptom, difficulty, modifiers)
        if not verdict.passed:
            symptoms.fail(course, line.symptom, -verdict.margin, _filled_in(line.lasts, values))
    if line.after:
        hidden = Course.meet(course.victim, course.entry, secret=True)
        if hidden.roll("late-sickness", D100) <= number("chance"):
            late = hidden.aftereffect("late-sickness", stays=True)
            late.state["conditions"] = data["conditions"]
            late.schedule(LATE, course.seconds(line.after))
            late.note("late-sickness")


def _filled_in(lasts: Duration | None, values: Values) -> Duration | None:
    """In a hazard's time, a name is one of its amounts."""
    if not lasts or not lasts.times:
        return lasts
    extra = sum(sign * math.floor(values(name)) for sign, name in lasts.times.stats)
    times = replace(lasts.times, constant=lasts.times.constant + extra, stats=())
    return replace(lasts, times=times)
