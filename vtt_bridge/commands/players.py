"""Inviting players, and turning them out."""

from vtt_bridge.commands.registry import command
from vtt_bridge.commands.request import Request
from vtt_bridge.errors import Refusal, unknown
from vtt_bridge.table.draft import Draft

MAX_PLAYERS = 100


@command("player.invite", undoable=False)
def invite(request: Request, draft: Draft) -> None:
    players, draft.invited = draft.table.header.players, request["user"]
    if request["user"] not in players:
        players.append(request["user"])
    if len(players) > MAX_PLAYERS:
        raise Refusal("limit", f"A table has at most {MAX_PLAYERS} players.", "user")


@command("player.revoke", undoable=False)
def revoke(request: Request, draft: Draft) -> None:
    players, draft.revoked = draft.table.header.players, request["user"]
    if request["user"] not in players:
        raise unknown("player", request["user"], players, "user")
    players.remove(request["user"])
