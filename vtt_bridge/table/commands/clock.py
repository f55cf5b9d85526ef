"""Moving time forward."""

from collections.abc import Generator

from vtt_bridge.errors import Json, Refusal, inside
from vtt_bridge.rules import effects
from vtt_bridge.rules.time import YEAR, Duration
from vtt_bridge.table import scheduler
from vtt_bridge.table.commands.registry import command
from vtt_bridge.table.draft import Draft
from vtt_bridge.table.request import Request

MAX_YEARS = 1000


@command("clock.advance", summarised=True)
def advance(request: Request, draft: Draft) -> Generator[None, None, Json | None]:
    now = draft.game.now
    if "by" in request.fields:
        with inside("by"):
            length = Duration.fixed(request["by"]).length(draft.game.settings["round"])
            if length > MAX_YEARS * YEAR:
                raise Refusal("limit", f"One skip can be at most {MAX_YEARS:,} years.")
        to = now + length
    else:
        to = request["to"] if "to" in request.fields else _next_save(request)
    if to <= now:
        return {"behind": now - to} if to < now else None
    yield from scheduler.advance(draft, to, request.get("stop") == "down")
    return None


def _next_save(request: Request) -> int:
    table = request.table
    dues = []
    for token in table.tokens.values():
        down = effects.DOWN.id in effects.conditions_of(token, request.catalog)
        for case in token.body.cases:
            paused = scheduler.pause(token, down, table.versions[case.version])
            dues += scheduler.saves_due(case, bool(paused))
    if not dues:
        raise Refusal("against-rules", "No token has a save coming.", "until")
    return min(dues)
