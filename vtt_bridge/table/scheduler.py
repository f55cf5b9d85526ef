"""Runs the steps that fall due as the clock moves, for every rule set."""

import heapq
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from vtt_bridge.errors import Refusal
from vtt_bridge.rules.course import Course
from vtt_bridge.rules.entry import Entry
from vtt_bridge.rules.exposure import missing_stat
from vtt_bridge.rules.state import Case, Token
from vtt_bridge.rules.victim import Victim
from vtt_bridge.table import coatings
from vtt_bridge.table.draft import Draft

MAX_STEPS = 2_000_000
SLICE = 200  # steps between chances for other tables to run


class Step(NamedTuple):
    """Sorts by time, then by which affliction began first."""

    due: int
    order: int
    token: str
    name: str  # of the timer, or of the weapon whose coating dries
    case: Case | None


def pause(token: Token, down: bool, entry: Entry) -> dict[str, str] | None:
    """Why this token takes no periodic step of this entry now."""
    if "dead" in token.sheet.traits:
        return {"reason": "dead"}
    if down:
        return {"reason": "down"}
    if stat := missing_stat(token, entry):
        return {"reason": "missing-stat", "stat": stat}
    return None


def saves_due(case: Case, paused: bool) -> list[int]:
    return [t.due for t in case.timers.values() if t.save and not (paused and t.every)]


def waiting(token: Token, down: bool, versions: Mapping[str, Entry]) -> list[Case]:
    return [c for c in token.body.cases if pause(token, down, versions[c.version])]


def _next_step(token: Token, paused: list[Case], until: int) -> Step | None:
    first: Step | None = None
    for case in token.body.cases:
        waits = bool(paused) and any(case is other for other in paused)
        for name, timer in case.timers.items():
            if timer.due <= until and not (waits and timer.every):
                first, until = Step(timer.due, case.number, token.id, name, case), timer.due - 1
    for weapon, coating in token.body.coatings.items():
        if coating.dries is not None and coating.dries <= until:
            first, until = Step(coating.dries, 0, token.id, weapon, None), coating.dries - 1
    return first


def _skip(victim: Victim, paused: list[Case], to: int, told: set[int]) -> None:
    """Pass over the periodic steps before `to` in one jump, keeping to the old schedule."""
    for case in paused:
        for timer in case.timers.values():
            if not timer.every or timer.due >= to:
                continue
            timer.due += -((timer.due - to) // timer.every) * timer.every
            course = Course(victim, case)
            why = pause(victim.token, victim.down, course.entry) or {}
            if "stat" in why and case.number not in told:
                told.add(case.number)
                course.report("paused", stat=why["stat"])


def _take(victim: Victim, step: Step) -> None:
    if step.case is None:
        coatings.clean(victim, step.name, "dried")
        return
    course, timer = Course(victim, step.case), step.case.timers[step.name]
    if timer.lifts:
        course.lift(step.name)
    else:
        if timer.every:
            timer.due += timer.every
        else:
            del step.case.timers[step.name]
        course.entry.step(course, step.name)
    victim.announce_conditions()


def advance(draft: Draft, to: int, stop_when_down: bool = False) -> Iterator[None]:
    """Move the clock, in slices. The cost is that of the steps taken, whatever the length."""
    game = draft.game
    start, stopped = game.now, None
    paused: dict[str, list[Case]] = {}
    told: set[int] = set()
    queue: list[Step] = []

    def plan(victim: Victim) -> None:
        token = victim.token
        paused[token.id] = waiting(token, victim.down, game.versions)
        if step := _next_step(token, paused[token.id], to):
            heapq.heappush(queue, step)

    for count, token in enumerate(list(draft.table.tokens.values()), 1):
        if _next_step(token, [], to):
            plan(draft.victim(token.id))
        if count % SLICE == 0:
            yield

    taken = 0
    while queue and queue[0].due <= to:
        step = heapq.heappop(queue)
        victim, game.now = draft.touched[step.token], step.due
        was_down = victim.down
        _skip(victim, paused[step.token], step.due, told)
        _take(victim, step)
        if stop_when_down and victim.down and not was_down:
            # Whatever else is due at this moment still happens, as in a shorter advance.
            to, stopped = step.due, stopped or victim.name
        plan(victim)
        taken += 1
        if taken % SLICE == 0:
            if taken > MAX_STEPS:
                reason = f"That skip holds over {MAX_STEPS:,} steps. Take it in shorter parts."
                raise Refusal("limit", reason)
            yield

    game.now = to
    for token_id, cases in paused.items():
        _skip(draft.touched[token_id], cases, to + 1, told)
    # The clock's line comes first in the log, as the cause of the rest.
    draft.report("clock", by=to - start, **({"stopped": stopped} if stopped else {}))
    game.events.insert(0, game.events.pop())
