"""One stage of an entry, as it is written."""

from typing import NamedTuple

from vtt_bridge.rules.fields import Fields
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
    def __init__(self, entry: Fields, index: int) -> None:
        place = "stages", index
        data = entry.at(*place)
        self.damage = [
            Damage(dice, item["type"], item.get("persistent", False))
            for n, item in enumerate(data.get("damage", ()))
            if (dice := entry.optional((*place, "damage", n, "dice"), Formula.parse))
        ]
        self.conditions = tuple(map(Condition.parse, data.get("conditions", ())))
        self.timed = [
            (Condition.parse(item["condition"]), lasts)
            for n, item in enumerate(data.get("timed", ()))
            if (lasts := entry.optional((*place, "timed", n, "lasts"), interval))
        ]
        self.duration = entry.optional((*place, "duration"), interval)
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
