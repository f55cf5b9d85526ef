"""What all `recovery` entries share."""

from collections.abc import Iterator

from vtt_bridge.errors import Json
from vtt_bridge.rules.course import Course
from vtt_bridge.rules.entry import Entry, Exposure
from vtt_bridge.rules.recovery.roll import STATS, roll
from vtt_bridge.rules.state import Condition, Effect, Number
from vtt_bridge.rules.victim import Victim

FIELDS = ("exposure", "interval", "recovery", "target", "damage", "lasts", "family", "botch_adds")
# For the stat block: fields, and then each `special`.
WORDS = {
    "exposure": "difficulty {}",
    "recovery": "difficulty {}",
    "target": "{} to recover",
    "worsens": "difficulty and damage rise by 1 each interval",
    "immediate": "its conditions start at once",
    "per-dose": "a roll for each dose",
    "one-condition-per-interval": "each interval adds the next condition",
    "heals-on-knockout": "its damage heals once it knocks the victim out",
    "time-adds-up": "each dose adds to the time",
    "medical-help-halves": "medical help halves the time left",
}


def undead(victim: Victim) -> str | None:
    return victim.first_trait("undead", "vampire") if victim.traits else None


class RecoveryEntry(Entry):
    needs: tuple[str, ...] = STATS
    hindered = True
    # Each sort of entry lists what it acts on, so that nothing an author wrote is ignored.
    sort: str
    uses: tuple[str, ...]

    def __init__(self, data: Json) -> None:
        super().__init__(data)
        self.exposure: int = data["exposure"]
        self.special: list[str] = data.get("special", [])
        self.conditions = tuple(map(Condition.parse, data.get("conditions", ())))
        self.symptoms = Effect(self.conditions)
        self.refuse_unused(FIELDS[1:], self.sort, self.uses)
        for word in self.special:
            if word not in self.uses:
                self.refuse(f"'{word}' means nothing for {self.sort}.", "special")

    def facts(self) -> Iterator[tuple[str, object]]:
        for field in FIELDS:
            if self.data.get(field):
                value = str(self.data[field]).replace("..", " to ").replace(" - ", " − ")
                words = WORDS.get(field, "{}").format(value.replace("-", " "))
                yield field.replace("_", "-"), words
        if self.special:
            yield "special", "; ".join(WORDS[word] for word in self.special)
        yield from super().facts()

    def immunity(self, victim: Victim) -> str | None:
        return super().immunity(victim) or (None if self.kind == "disease" else undead(victim))

    def takes_hold(self, course: Course, exposure: Exposure) -> bool:
        """Roll for each dose until one fails. A second exposure makes no roll."""
        if course.running():
            course.report("unaffected", reason="already-has")
            return False
        if all(roll(course, "exposure", self.exposure).passed for _ in range(exposure.doses)):
            return False
        course.contract()
        return True

    def suffer(self, course: Course, symptoms: Effect, damage: int = 0) -> Number:
        """Returns the health lost. The undead only carry what they catch."""
        if undead(course.victim):
            return 0
        course.give("symptoms", symptoms)
        return course.damage(damage)
