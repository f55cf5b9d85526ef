"""What fifth edition and Pathfinder share: hosts that run dying, long rests, and remedies."""

from collections.abc import Callable, Iterator

from vtt_bridge.errors import Json
from vtt_bridge.rules.course import Course, courses
from vtt_bridge.rules.entry import Entry, Exposure
from vtt_bridge.rules.exposure import missing_stat
from vtt_bridge.rules.state import Condition, Effect, Modifier, Token
from vtt_bridge.rules.time import Duration
from vtt_bridge.rules.victim import Victim

REST = "rest"  # a step, and the flag in a case's state that asks for it


class D20Entry(Entry):
    acts_when_down = True
    stopped_by_armour = False  # Armour has had its say in the attack roll.

    @property
    def coats(self) -> bool:
        return "injury" in self.vectors or "injected" in self.vectors


def tired(rule_set: str) -> Callable[[Token], bool]:
    prefix = f"{rule_set}/"
    return lambda token: any(
        case.state.get(REST) and case.entry.startswith(prefix) for case in token.body.cases
    )


def rest(rule_set: str) -> Callable[[Victim], None]:
    def take(victim: Victim) -> None:
        for course in courses(victim):
            asked = course.state.get(REST) and course.case.entry.startswith(f"{rule_set}/")
            if asked and not missing_stat(victim.token, course.entry):
                course.entry.step(course, REST)

    return take


class Remedy(D20Entry):
    """A protection that a treatment `grants`."""

    dosed = False

    def __init__(self, data: Json) -> None:
        super().__init__(data)
        self.lasts = self.read("lasts", Duration.period)
        self.conditions = (Condition("protected"),)
        bonuses = data.get("item_bonus", {})
        self.effect = Effect(
            self.conditions,
            modifiers=tuple(Modifier("item", save, n, stacks=False) for save, n in bonuses.items()),
            traits=tuple(data.get("gives", ())),
        )

    def immunity(self, victim: Victim) -> str | None:
        return victim.first_trait(*self.data.get("useless_to", ()))

    def expose(self, course: Course, exposure: Exposure) -> None:
        held = course.running("protection") or course.aftereffect("protection")
        held.give("protection", self.effect, lasts=course.seconds(self.lasts))

    def facts(self) -> Iterator[tuple[str, object]]:
        bonuses = (
            f"+{m.amount} to {m.applies.replace('-', ' against ')}" for m in self.effect.modifiers
        )
        words = ", ".join((*self.effect.traits, *bonuses)).replace(":poisoned", ":being poisoned")
        yield "effect", words.replace("resistant:", "resistance to ").replace(":", " against ")
        yield "lasts", self.lasts.text
