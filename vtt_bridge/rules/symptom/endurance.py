"""Pooled END, and suffocation, which drains it."""

from vtt_bridge.rules import effects
from vtt_bridge.rules.course import Course, courses
from vtt_bridge.rules.state import Condition, Effect, Health, Number, Token
from vtt_bridge.rules.victim import Victim

POOL = "symptom.pool"  # what is left of it; not in memory while it is full
SUFFOCATE, BREATHE = "suffocate", "breathe"
SUFFOCATING = Condition("suffocating")


def _pool(token: Token, end: int) -> Number:
    left: Number = token.body.memory.get(POOL, end)
    return max(0, min(left, end))


def _set_pool(course: Course, left: Number) -> None:
    token = course.victim.token
    token.body.memory[POOL] = left
    if left >= token.sheet.stats.get("end", 0):
        del token.body.memory[POOL]


def end_damage(course: Course, points: Number) -> tuple[Number, Number]:
    """Comes off the pool, and off BLD once that is empty. Returns what each lost."""
    pool = _pool(course.victim.token, course.victim.stat("end"))
    spent = min(pool, points)
    if spent:
        course.show()
        _set_pool(course, pool - spent)
        course.note("pool-drained", amount=spent, left=pool - spent)
    return spent, course.damage(points - spent, "exhaustion")


def empty_pool(course: Course) -> None:
    _set_pool(course, 0)


def _suffocating(token: Token) -> bool:
    return any(SUFFOCATE in case.timers for case in token.body.cases)


def tired(token: Token) -> bool:
    return POOL in token.body.memory and not _suffocating(token)


def rest(victim: Victim) -> None:
    del victim.token.body.memory[POOL]


def reserves(token: Token) -> dict[str, Health]:
    if POOL not in token.body.memory:
        return {}
    end = effects.stats_of(token).get("end", 0)
    return {"pooled-end": Health(_pool(token, end), max(0, end))}


def start_suffocating(course: Course) -> None:
    owed = course.state["owed"] = {"end": 0, "bld": 0}
    for other in courses(course.victim):
        if BREATHE in other.case.timers:  # What had not come back yet now waits for this to end.
            owed.update({name: owed[name] + other.state["owed"][name] for name in owed})
            other.end(None)
    course.give("breathless", Effect((SUFFOCATING,)))
    course.repeat(SUFFOCATE, course.game.settings["round"])


def suffocate(course: Course) -> None:
    """A token has one breath to lose, so only the oldest cause counts."""
    first = next(case for case in course.victim.token.body.cases if SUFFOCATE in case.timers)
    if first is course.case:
        end, bld = end_damage(course, 1)
        course.state["owed"]["end"] += end
        course.state["owed"]["bld"] += bld


def stop_suffocating(course: Course) -> None:
    if SUFFOCATE not in course.case.timers:
        return
    owed = course.state.pop("owed")
    if any(owed.values()):
        recovering = course.aftereffect("recovering-breath", stays=True)
        recovering.state["owed"] = owed
        recovering.repeat(BREATHE, course.game.settings["round"], while_down=True)
    course.cancel(SUFFOCATE)
    course.lift("breathless")


def breathe(course: Course) -> None:
    """What suffocation took comes back at 1 a round, BLD first."""
    owed, token = course.state["owed"], course.victim.token
    name = "bld" if owed["bld"] else "end"
    back = min(1, owed[name])
    owed[name] -= back
    if name == "bld":
        course.heal(back)
    elif POOL in token.body.memory:
        _set_pool(course, token.body.memory[POOL] + back)
    if not any(owed.values()):
        course.end(None)
