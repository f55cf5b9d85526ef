"""Refuses a skip that holds too many steps, and as early as that can be told."""

from vtt_bridge.errors import Refusal
from vtt_bridge.table.clock.agenda import Agenda
from vtt_bridge.table.clock.order import Stretch
from vtt_bridge.table.draft import Draft

MAX_STEPS = 1_500_000
CHECK_EVERY = 50_000  # steps
# Most afflictions end within a few steps, so a token's first ones say nothing of the rest.
SETTLED = 200


def check(draft: Draft, stretch: Stretch, taken: int) -> None:
    """The estimate is rough, so only a skip that is on course for twice the limit is cut short."""
    to_come = 0.0
    for agenda in stretch.agendas:
        passed, left = max(1, agenda.reached - stretch.start), stretch.to - agenda.reached
        if agenda.taken >= SETTLED and left > 0:
            to_come += agenda.taken / passed * min(left, _lasts(draft, agenda, passed))
    if taken > MAX_STEPS or taken + to_come > 2 * MAX_STEPS:
        reason = f"That skip holds over {MAX_STEPS:,} steps. Take it in shorter parts."
        raise Refusal("limit", reason)


def _lasts(draft: Draft, agenda: Agenda, passed: int) -> float:
    """For how many more seconds a token may keep its pace: to its next set time, or its fall."""
    token = agenda.victim.token
    timers = (timer for case in token.body.cases for timer in case.timers.values())
    ends: list[float] = [t.due - agenda.reached for t in timers if not (t.every or t.lifts)]
    then, now = draft.before.tokens.get(token.id, token).ledger.health, token.ledger.health
    if then and now and 0 < now.value < then.value:
        ends.append(now.value / (then.value - now.value) * passed)
    return min(ends, default=float("inf"))
