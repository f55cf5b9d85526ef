"""The Constitution save, and what all `srd5` entries share."""

import re
from collections.abc import Iterator
from functools import lru_cache

from vtt_bridge.errors import Json, Refusal, quoted
from vtt_bridge.rules.course import Course
from vtt_bridge.rules.d20 import D20Entry
from vtt_bridge.rules.formula import Formula
from vtt_bridge.rules.saves import MEET, Reading, Verdict
from vtt_bridge.rules.srd5.facts import in_words
from vtt_bridge.rules.state import Condition

ADVANTAGE = Reading("advantage", lambda f, b, t: MEET.judge([max(f)], b, t), lambda bonus: 2)
DISADVANTAGE = Reading("disadvantage", lambda f, b, t: MEET.judge([min(f)], b, t), lambda bonus: 2)
POISONED = Condition("poisoned")
SAVE_DICE = {"save-bonus": ("bonus-dice", 1), "save-penalty": ("penalty-dice", -1)}  # Bless, Bane
FEW_DICE = re.compile(r"[1-9]?d([1-9][0-9]?|100)")

# The magic that ends an affliction, by what it ends.
ENDS_POISONED = ("lesser-restoration", "lesser-restoration-2014", "protection-from-poison", "heal")
ENDS_ANY_POISON = ("protection-from-poison-2014",)
ENDS_2014_DISEASE = ("lesser-restoration-2014", "heal")
ENDS_BLINDNESS = ("lesser-restoration", "lesser-restoration-2014", "heal")

FIELDS = (
    *("damage", "half", "damage_first", "lasts", "sleep", "dormant", "repeat", "recurring"),
    *("unhealable", "incubation", "course", "saves_at", "recovery_dc", "fits", "successes"),
    *("immunity", "victims", "spares"),
)


@lru_cache(maxsize=1024)
def save_dice(trait: str) -> tuple[str, int, Formula] | None:
    """If the trait puts dice on a save: their name in the log, their sign, and the dice."""
    name, _, dice = trait.partition(":")
    if name not in SAVE_DICE:
        return None
    if not FEW_DICE.fullmatch(dice):
        wanted = f"up to 9 dice of up to 100 sides, as in '{name}:1d4'"
        raise Refusal("invalid", f"Expected {wanted}, but got {quoted(trait)}.")
    return *SAVE_DICE[name], Formula.parse(dice)


class Srd5Entry(D20Entry):
    needs: tuple[str, ...] = ("con_save",)
    lingers = False
    # Each sort of entry lists the fields that it acts on, so that none is silently ignored.
    sort: str
    uses: tuple[str, ...]

    def __init__(self, data: Json) -> None:
        super().__init__(data)
        self.refuse_unused((*FIELDS, "gives", "useless_to"), self.sort, self.uses)
        self.symptoms = tuple(map(Condition.parse, data.get("conditions", ())))
        self.conditions = self.symptoms
        against = ["disease" if self.kind == "disease" else "poison", self.id]
        if POISONED in self.symptoms:
            against.append("poisoned")
        self.advantages = tuple(f"advantage:{what}" for what in against)  # the traits that give it
        self.disadvantages = tuple(f"disadvantage:{what}" for what in against)

    def stopped_by(self, vector: str) -> tuple[str, ...]:
        # Holding one's breath is no help, and nor is having none to hold.
        return tuple(trait for trait in super().stopped_by(vector) if trait != "breathless")

    def spent_by(self, outcome: str, wounded: bool) -> bool:
        return wounded and super().spent_by(outcome, wounded)

    def save(self, course: Course, purpose: str, dc: int) -> Verdict:
        victim = course.victim
        modifiers = {"con_save": victim.stat("con_save")}
        for trait in victim.traits:
            if found := save_dice(trait):
                source, sign, dice = found
                modifiers[source] = modifiers.get(source, 0) + sign * course.roll(source, dice)
        advantage = bool(victim.first_trait(*self.advantages))
        disadvantage = bool(victim.first_trait(*self.disadvantages))
        if exhaustion := victim.conditions.get("exhaustion"):
            level = int(exhaustion.grade or 1)
            if self.data.get("edition") == 2014:
                disadvantage |= level >= 3
            else:
                modifiers["exhaustion"] = -2 * level
        reading = MEET if advantage == disadvantage else ADVANTAGE if advantage else DISADVANTAGE
        return course.save(purpose, dc, modifiers, reading)

    def facts(self) -> Iterator[tuple[str, object]]:
        for field in ("edition", "price", "dc", *FIELDS):
            if field in self.data:
                yield field.replace("_", "-"), in_words(field, self.data[field])
        yield from super().facts()
