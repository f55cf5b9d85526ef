"""The lines of an entry's `symptoms`: labels, penalties, saves and damage, taken in order."""

import math
import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from functools import cached_property, partial

from vtt_bridge.errors import Json, Place, Refusal, unknown
from vtt_bridge.rules.course import Course
from vtt_bridge.rules.entry import Exposure
from vtt_bridge.rules.fields import Fields
from vtt_bridge.rules.formula import Formula
from vtt_bridge.rules.state import Condition, Effect, Modifier
from vtt_bridge.rules.symptom import endurance, symptoms
from vtt_bridge.rules.symptom.arithmetic import Exact, Sum, Values, to_a_half
from vtt_bridge.rules.time import Duration

NUMBERS = ("when", "difficulty", "damage", "end_damage", "amount", "chance")
D100 = Formula.parse("1d100")
LATE = "late"


def no_values(name: str) -> Exact:
    raise KeyError(name)


def _signed(amount: Sum) -> str:
    return "+" * (not amount.text.startswith("-")) + amount.in_words()


def _own_time(text: str, symptom: str, names: Collection[str]) -> Duration:
    if symptom in symptoms.EMERGENCIES:
        raise Refusal("invalid", "This symptom lasts until it is treated.")
    lasts = Duration.parse(text)
    for name in lasts.stats:
        if name not in names:
            raise unknown("amount", name, names)
    return lasts


class Line:
    def __init__(self, entry: Fields, place: Place, names: Collection[str]) -> None:
        data: Json = entry.at(*place)

        def sums(fields: Iterable[str], *within: str) -> dict[str, Sum]:
            read = partial(Sum, names=names)
            found = {field: entry.optional((*place, *within, field), read) for field in fields}
            return {field: value for field, value in found.items() if value}

        self.data = data
        self.sums = sums(field for field in NUMBERS if field in data)
        self.stats = sums(data.get("stats", ()), "stats")
        self.saves = sums(data.get("saves", ()), "saves")
        self.after = entry.optional((*place, "after"), Duration.period)
        self.labels = tuple(map(Condition.parse, data.get("conditions", ())))
        self.symptom: str = data.get("symptom", "")
        self.save: tuple[str, ...] = tuple(data.get("save", ()))
        if self.symptom in symptoms.SAVES:
            self.save = self.save or (symptoms.SAVES[self.symptom],)
        elif self.symptom and not self.save:
            reason = unknown("symptom", self.symptom, symptoms.SAVES).reason
            advice = "To save against a plain condition, add 'save'."
            entry.refuse(f"{reason} {advice}", *place, "symptom")
            self.symptom = ""
        self.lasts: Duration | None = None
        if "lasts" in data:
            with entry.checking(*place, "lasts"):
                self.lasts = _own_time(data["lasts"], self.symptom, names)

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
    def __init__(self, lines: list[Line]) -> None:
        self.lines = lines

    def __str__(self) -> str:
        return "; ".join(line.text for line in self.lines)

    def __iter__(self) -> Iterator[Line]:
        return iter(self.lines)

    def steady(self, values: Values = no_values, scale: int = 1) -> Effect:
        """The labels and penalties, which take no save."""
        labels: list[Condition] = []
        stats: dict[str, int] = {}
        modifiers: list[Modifier] = []
        halves = False
        for line in self.lines:
            if not scale or line.after or not line.applies(values):
                continue
            labels += line.labels
            halves |= "halves" in line.data
            for stat, amount in line.stats.items():
                stats[stat] = stats.get(stat, 0) + int(amount(values) * scale)
            name = line.labels[0].id if line.labels else "symptoms"
            modifiers += (Modifier(name, s, int(n(values) * scale)) for s, n in line.saves.items())
        return Effect(tuple(labels), stats, symptoms.STATS if halves else (), (), tuple(modifiers))

    def apply(self, course: Course, values: Values = no_values, scale: int = 1) -> None:
        """Set the labels and penalties, drop the old failed symptoms, and take each line."""
        course.give("steady", self.steady(values, scale))
        if not course.downed:
            symptoms.release(course)
        self.strike(course, values, scale)

    def strike(self, course: Course, values: Values = no_values, scale: int = 1) -> None:
        for line in self.lines:
            if scale and line.applies(values):
                _strike(course, line, values, scale)


def _strike(course: Course, line: Line, values: Values, scale: int) -> None:
    def number(field: str) -> Exact:
        return line.sums[field](values) * scale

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
