"""Conditions that follow their own ending rule, and so can outlast the stage that gave them.

They are all held by one aftereffect of the affliction, each as an effect under its own id.
"""

from vtt_bridge.rules.course import Course
from vtt_bridge.rules.d20 import REST
from vtt_bridge.rules.formula import Formula
from vtt_bridge.rules.staged.stage import Damage
from vtt_bridge.rules.state import Condition, Effect

BY_REST = ("drained", "doomed", "fatigued")
OWN_RULE = ("frightened", "sickened", *BY_REST)
FADE, PERSIST = "fade", "persist:"
FLAT_CHECK_DC = 15


def _holder(source: Course) -> Course:
    source.show()
    holder = source.running("lingering") or source.aftereffect("lingering")
    holder.state["dc"] = source.state["dc"]
    return holder


def value(holder: Course, name: str) -> int:
    conditions = holder.case.effects.get(name, Effect()).conditions
    return int(conditions[0].grade or 1) if conditions else 0


def give(source: Course, condition: Condition) -> None:
    if condition.id == "frightened":
        _fade_first(source)
    holder = _holder(source)
    if int(condition.grade or 1) > value(holder, condition.id):
        holder.give(condition.id, Effect((condition,)))
    if condition.id == "frightened" and FADE not in holder.case.timers:
        holder.repeat(FADE, source.game.settings["round"], turn_end=True)
    holder.state[REST] = any(name in holder.case.effects for name in BY_REST)


def _fade_first(source: Course) -> None:
    """The old fear fades with the turn that is ending, and the new one has its whole round."""
    holder = source.running("lingering")
    if holder and FADE in holder.case.timers and not holder.time_left(FADE):
        holder.repeat(FADE, source.game.settings["round"], turn_end=True)
        holder.entry.step(holder, FADE)


def give_for(source: Course, condition: Condition, seconds: int) -> None:
    _holder(source).give(f"timed:{condition.id}", Effect((condition,)), lasts=max(1, seconds))


def give_persistent(source: Course, damage: Damage) -> None:
    """A later one of the same type replaces the earlier, and keeps its schedule."""
    holder, name = _holder(source), PERSIST + damage.type
    holder.state[name] = damage.dice.text
    holder.give(f"{name}:effect", Effect((Condition("persistent-damage"),)))
    if name not in holder.case.timers:
        holder.repeat(name, source.game.settings["round"], save=True, turn_end=True)


def lower(holder: Course, name: str, by: int) -> None:
    if (left := value(holder, name) - by) > 0:
        holder.give(name, Effect((Condition(name, left),)))
        return
    if name == "frightened":
        holder.cancel(FADE)
    holder.state[REST] = any(other != name and other in holder.case.effects for other in BY_REST)
    holder.lift(name)


def step(holder: Course, name: str, locked: list[str]) -> None:
    """`locked` conditions can't be reduced just now."""
    if name == REST:
        for condition in BY_REST:
            if condition in holder.case.effects and condition not in locked:
                lower(holder, condition, 1)
    elif name == FADE:
        lower(holder, "frightened", "frightened" not in locked)
    else:
        dice = Formula.parse(holder.state[name])
        holder.damage(holder.roll("damage", dice), name.removeprefix(PERSIST))
        if holder.save("flat-check", FLAT_CHECK_DC, {}).passed:
            holder.cancel(name)
            holder.lift(f"{name}:effect")
