"""Takes the steps that fall due, in order, for every rule set."""

from collections.abc import Generator, Iterator

from vtt_bridge.rules.victim import Victim
from vtt_bridge.table import clouds
from vtt_bridge.table.clock import workload
from vtt_bridge.table.clock.agenda import Agenda, has_steps
from vtt_bridge.table.clock.order import Halt, Stretch, in_the_log
from vtt_bridge.table.draft import Draft

SLICE = 50  # steps between chances for other tables to run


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
    game = draft.game
    stretch, earlier, cases = Stretch([], game.now, to), set(game.events), game.cases_begun
    for count, (name, lag) in enumerate(lags.items(), 1):
        if has_steps(draft, draft.table.tokens[name], to - lag, rests):
            stretch.agendas.append(Agenda(draft, draft.victim(name), lag, rests, turn_start))
        if count % SLICE == 0:
            yield

    # With no digest to thin the events out, sorting them afterwards would hold up other tables.
    by_token = draft.digest and not (halt or game.dice.order_matters) and len(stretch.agendas) > 1
    if by_token:
        yield from _paced(draft, stretch, stretch.by_token(), 1000)
        game.events.sort(key=lambda e: (-1, "") if e in earlier else in_the_log(e))
    else:
        # Enough events at a time that each token has a fair batch, and few enough for memory.
        batch = min(100 * len(stretch.agendas) + 1000, 200_000)
        yield from _paced(draft, stretch, stretch.by_time(halt), batch)

    game.now = stretch.to
    for agenda in stretch.agendas:
        agenda.pass_over_waiting(stretch.to - agenda.lag + 1)
    if by_token:
        stretch.number_cases(cases + 1)
    return stretch.halted_by


def _paced(draft: Draft, stretch: Stretch, steps: Iterator[None], batch: int) -> Iterator[None]:
    """Digests the events in batches of about that size. If it begins to, it leaves none waiting."""
    digest, draft.done = draft.digest, stretch.done
    for taken, _ in enumerate(steps, 1):
        if taken % SLICE:
            continue
        if taken % workload.CHECK_EVERY == 0:
            workload.check(draft, stretch, taken)
        yield
        if digest and digest.waiting > batch:
            yield from digest.absorb()
    draft.done = lambda: 1
    if digest and digest.details:
        yield from digest.absorb()


def advance(draft: Draft, to: int, rests: bool = False, halt: Halt | None = None) -> Iterator[None]:
    start = draft.game.now
    # Its line goes first, as the cause of the rest, and is filled in after.
    clock = draft.report("clock")
    halted_by = yield from take_steps(draft, lags(draft), to, rests, halt)
    clouds.clear_ended(draft)
    clock.time, clock.facts["by"] = draft.game.now, draft.game.now - start
    if halted_by and halted_by.down:
        clock.facts["stopped"] = halted_by.name
