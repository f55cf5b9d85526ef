"""Moving time forward, and resting."""

from collections.abc import Generator

from vtt_bridge.commands.registry import command
from vtt_bridge.commands.request import Request
from vtt_bridge.errors import Json, Refusal, inside
from vtt_bridge.rules.state import Token
from vtt_bridge.rules.time import DAY, YEAR, Duration
from vtt_bridge.rules.victim import Victim
from vtt_bridge.table.clock import agenda, scheduler, timing
from vtt_bridge.table.draft import Draft

MAX_YEARS = 1000
LAST_YEAR = 1_000_000


def seconds(request: Request, draft: Draft, field: str) -> int:
    with inside(field):
        length = Duration.fixed(request[field]).length(draft.game.settings["round"])
        if length > MAX_YEARS * YEAR:
            raise Refusal("limit", f"Expected at most {MAX_YEARS:,} years.")
    return length


@command("clock.advance", summarised=True)
def advance(request: Request, draft: Draft) -> Generator[None, None, Json | None]:
    now, until = draft.game.now, request.get("until")
    if (until == "played-out") != ("token" in request.fields):
        raise Refusal("invalid", "A token and `until: played-out` go together.", "token")
    if until == "played-out":
        to, played = now + DAY, _fast_victim(request, draft)
    elif until:
        to = _next_save(request, draft)
    else:
        to = request["to"] if "to" in request.fields else now + seconds(request, draft, "by")
    if to > LAST_YEAR * YEAR:
        field = "to" if "to" in request.fields else "by"
        raise Refusal("limit", f"The clock ends at {LAST_YEAR:,} years.", field)
    if to <= now:
        return {"behind": now - to} if to < now else None

    def halt(victim: Victim, was_down: bool) -> bool:
        if "stop" in request.fields and victim.down and not was_down:
            return True
        return until == "played-out" and victim is played and not _fast(draft, victim.token)

    may_halt = until == "played-out" or "stop" in request.fields
    yield from scheduler.advance(draft, to, request.get("rests", False), halt if may_halt else None)
    return None


def _fast(draft: Draft, token: Token) -> bool:
    return timing.fast(timing.all_running(token, draft.table, draft.game.catalog))


def _fast_victim(request: Request, draft: Draft) -> Victim:
    victim = draft.victim(request.token().id)
    if draft.scene.combat:
        raise Refusal("against-rules", "End the fight first, or play it turn by turn.", "until")
    if not _fast(draft, victim.token):
        reason = f"Nothing that {victim.name} has acts every 10 minutes or faster."
        raise Refusal("against-rules", reason, "until")
    return victim


def _next_save(request: Request, draft: Draft) -> int:
    table = request.table
    dues = [
        timer.due + lag
        for name, lag in scheduler.lags(draft).items()
        for timer in timing.all_running(table.tokens[name], table, request.catalog)
        if timer.save
    ]
    if not dues:
        raise Refusal("against-rules", "No token has a save coming.", "until")
    return min(dues)


@command("token.rest")
def rest(request: Request, draft: Draft) -> None:
    for token in request.tokens("tokens"):
        victim = draft.victim(token.id)
        victim.report("rested")
        agenda.rest(victim)
        victim.announce_conditions()
