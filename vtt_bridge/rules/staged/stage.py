"""One stage of an entry, as it is written."""

from typing import NamedTuple

from vtt_bridge.errors import Json, inside
from vtt_bridge.rules.formula import Formula
from vtt_bridge.rules.state import Condition
from vtt_bridge.rules.time import Duration


class Damage(NamedTuple):
    dice: Formula
    type: str
    persistent: bool


def interval(text: str | int) -> Duration:
    duration = Duration.parse(text)
    return duration if duration.times else Duration.period(text)


class Stage:
    def __init__(self, data: Json) -> None:
        self.damage: list[Damage] = []
        for index, item in enumerate(data.get("damage", ())):
            with inside("damage", index, "dice"):
                dice = Formula.parse(item["dice"])
            self.damage.append(Damage(dice, item["type"], item.get("persistent", False)))
        self.conditions = tuple(map(Condition.parse, data.get("conditions", ())))
        self.timed: list[tuple[Condition, Duration]] = []
        for index, item in enumerate(data.get("timed", ())):
            with inside("timed", index, "lasts"):
                self.timed.append((Condition.parse(item["condition"]), interval(item["lasts"])))
        with inside("duration"):
            self.duration = interval(data["duration"]) if "duration" in data else None
        self.notes: list[str] = data.get("notes", [])

    @property
    def harm(self) -> list[str]:
        return [f"{d.dice.text} {'persistent ' * d.persistent}{d.type}" for d in self.damage]

    def __str__(self) -> str:
        parts = self.harm
        parts += (str(condition).replace(":", " ") for condition in self.conditions)
        parts += (f"{str(c).replace(':', ' ')} for {lasts.text}" for c, lasts in self.timed)
        effects = ", ".join(parts + self.notes) or "no effect"
        return f"{effects} ({self.duration.text})" if self.duration else effects
