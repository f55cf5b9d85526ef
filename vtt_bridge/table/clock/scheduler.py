"""Takes the steps that fall due, in order, for every rule set."""

import heapq
from collections.abc import Callable, Generator, Iterator

from vtt_bridge.rules.victim import Victim
from vtt_bridge.table import clouds
from vtt_bridge.table.clock import workload
from vtt_bridge.table.clock.agenda import Agenda, Step, has_steps
from vtt_bridge.table.draft import Draft

SLICE = 50  # steps between chances for other tables to run

# Asked after each step, with the victim and whether it was down before.
Halt = Callable[[Victim, bool], bool]


def lags(draft: Draft) -> dict[str, int]:
    """A combatant's steps wait for its turn, until they are a round overdue."""
    combat = draft.scene.combat
    combatants = set(combat.order if combat else ())
    overdue: int = draft.game.settings["round"]
    return {name: overdue if name in combatants else 0 for name in draft.table.tokens}


def take_steps(
    draft: Draft,
    lags: dict[str, int],
    to: int,
    rests: bool = False,
    halt: Halt | None = None,
    turn_start: bool = False,
) -> Generator[None, None, Victim | None]:
    """Move the clock for the tokens in `lags`, and return the victim that halted it, if any.

    The cost is that of the steps taken, whatever the length of time.
    """
    start, halted_by = draft.game.now, None
    agendas: dict[str, Agenda] = {}
    queue: list[Step] = []
    for count, (name, lag) in enumerate(lags.items(), 1):
        if has_steps(draft, draft.table.tokens[name], to - lag, rests):
            agendas[name] = agenda = Agenda(draft, draft.victim(name), lag, rests, turn_start)
            if first := agenda.next(to):
                heapq.heappush(queue, first)
        if count % SLICE == 0:
            yield

    taken = 0
    while queue and queue[0][0] <= to:
        step = queue[0]
        agenda = agendas[step[2]]
        was_down = agenda.victim.down
        agenda.take(step)
        if halt and not halted_by and halt(agenda.victim, was_down):
            # Whatever else is due at this moment still happens, as in a shorter advance.
            to, halted_by = max(start, step[0]), agenda.victim
        if following := agenda.next(to):
            heapq.heapreplace(queue, following)
        else:
            heapq.heappop(queue)
        taken += 1
        if taken % SLICE == 0:
            draft.done = (step[0] - start) / (to - start) if to > start else 0
            if taken % workload.CHECK_EVERY == 0:
                workload.check(draft, (agendas[due[2]] for due in queue), taken, start, to)
            yield

    draft.game.now = to
    for agenda in agendas.values():
        agenda.pass_over_waiting(to - agenda.lag + 1)
    return halted_by


def advance(draft: Draft, to: int, rests: bool = False, halt: Halt | None = None) -> Iterator[None]:
    start = draft.game.now
    draft.report("clock")  # Its line goes first, as the cause of the rest, and is filled in after.
    clock = draft.game.events[-1].facts
    halted_by = yield from take_steps(draft, lags(draft), to, rests, halt)
    clouds.clear_ended(draft)
    clock.update(time=draft.game.now, by=draft.game.now - start)
    if halted_by and halted_by.down:
        clock["stopped"] = halted_by.name
