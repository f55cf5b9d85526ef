"""Pairing with a host that has a world of its own, such as Foundry."""

from vtt_bridge.commands.registry import command, query
from vtt_bridge.commands.request import Request
from vtt_bridge.errors import Json, Refusal, quoted
from vtt_bridge.rules.time import DAY, HOUR
from vtt_bridge.table.draft import Draft
from vtt_bridge.table.state import World


def _check_world(request: Request) -> None:
    header = request.table.header
    advice = "Run `vtt-bridge module pair NAME` for a table of this world's own."
    if header.sample:
        raise Refusal("forbidden", f"That link is for the sample scene. {advice}")
    if header.world and header.world.id != request["world"]:
        reason = f"That link is for the world {quoted(header.world.id)}. {advice}"
        raise Refusal("forbidden", reason)


@query("host.lease")
def lease(request: Request) -> Json:
    """Only says who may ask. A lease belongs to a connection, so `server/leases.py` grants it."""
    _check_world(request)
    return {"held": False}


@command("host.attach", undoable=False)
def attach(request: Request, draft: Draft) -> None:
    _check_world(request)
    header, now = draft.table.header, draft.game.now
    if header.world is None or request.get("rebase"):
        # Our midnight moves to the world's. Moving our clock instead would run what is under way.
        start = (request.get("time_of_day", request["time"]) - now) % DAY
        header.world = World(request["world"], request["time"] - now, start / HOUR)
    header.world.round = request.get("round")
    header.world.players = request["players"]
    draft.apply_settings()
