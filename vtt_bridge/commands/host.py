"""What a host with a world of its own, such as Foundry, needs besides the usual commands."""

from collections.abc import Generator
from dataclasses import replace

from vtt_bridge.commands.registry import command, perform, query
from vtt_bridge.commands.request import Request
from vtt_bridge.errors import Json, Refusal, quoted
from vtt_bridge.rules.time import DAY, HOUR
from vtt_bridge.table.clock import scheduler
from vtt_bridge.table.draft import Draft
from vtt_bridge.table.state import Combat, World

Work = Generator[None, None, None]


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


@command("combat.step", summarised=True)
def step(request: Request, draft: Draft) -> Work:
    """One command, so that one undo takes it back and any of its rolls can be amended."""

    def do(event: str, **fields: object) -> Generator[None, None, Json]:
        return perform(event, replace(request, fields=fields), draft)

    order = [token.id for token in request.tokens("tokens")]
    token, number = request.get("token"), request["round"]
    combat = draft.scene.combat
    if combat is None or combat.id != request["fight"]:
        combat = Combat(order, "", number, request["fight"], draft.game.now)
        draft.scene.combat = combat
        draft.report("combat", round=number)
    elif number < combat.round or (number == combat.round and token in combat.had_turn):
        return  # The tracker has been here before.
    elif combat.turn in combat.order and combat.turn in draft.table.tokens:
        yield from do("combat.turn", token=combat.turn, phase="end")

    combat.order, combat.turn = order, ""
    if number > combat.round:
        began = combat.round_began + (number - combat.round) * draft.game.settings["round"]
        if began > draft.game.now:
            yield from scheduler.advance(draft, began)
        combat.round, combat.round_began, combat.had_turn = number, draft.game.now, []
        draft.report("combat", round=number)
    if token is not None:
        combat.had_turn.append(token)
        yield from do("combat.turn", token=token, phase="start")
