"""Which timers are running, and which wait."""

from vtt_bridge.errors import Json
from vtt_bridge.rules import effects
from vtt_bridge.rules.catalog import Catalog
from vtt_bridge.rules.entry import Entry
from vtt_bridge.rules.exposure import missing_stat
from vtt_bridge.rules.state import Case, Timer, Token
from vtt_bridge.rules.time import MINUTE
from vtt_bridge.table.state import Table

FAST = 10 * MINUTE


def pause(token: Token, down: bool, entry: Entry) -> Json | None:
    """Why this token takes no periodic step of this entry now."""
    if "dead" in token.sheet.traits:
        return {"reason": "dead"}
    if down and not entry.acts_when_down:
        return {"reason": "down"}
    if stat := missing_stat(token, entry):
        return {"reason": "missing-stat", "stat": stat}
    return None


def waits(timer: Timer, paused: Json | None) -> bool:
    if not paused or not timer.every:
        return False
    return not timer.while_down or paused["reason"] == "dead"


def running_timers(case: Case, paused: Json | None) -> list[Timer]:
    return [timer for timer in case.timers.values() if not waits(timer, paused)]


def all_running(token: Token, table: Table, catalog: Catalog) -> list[Timer]:
    down = effects.DOWN.id in effects.conditions_of(token, effects.stats_of(token), catalog)
    return [
        timer
        for case in token.body.cases
        for timer in running_timers(case, pause(token, down, table.versions[case.version]))
    ]


def fast(running: list[Timer]) -> bool:
    """Quick enough to be played out in one go."""
    return any(0 < timer.every <= FAST for timer in running)


def pass_over(timer: Timer, to: int) -> bool:
    """Skip a periodic timer's steps before `to` in one jump, keeping to its schedule."""
    if timer.due >= to:
        return False
    timer.due -= (timer.due - to) // timer.every * timer.every
    return True
