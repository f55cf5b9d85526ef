"""A player's use of a restricted poison or treatment waits for the GM."""

from collections.abc import Generator
from dataclasses import replace

from vtt_bridge.commands.registry import command, perform
from vtt_bridge.commands.request import Request
from vtt_bridge.errors import Json, Refusal
from vtt_bridge.table.draft import Draft
from vtt_bridge.table.state import Approval

MAX_WAITING = 10  # for each player


def _report(draft: Draft, asked: Approval, step: str) -> None:
    name = asked.names["entry_name"]
    draft.report("approval", (asked.user,), user=asked.user, entry_name=name, step=step)


def ask(event: str, request: Request, draft: Draft, giver: str, names: dict[str, str]) -> Json:
    waiting = draft.scene.approvals
    if sum(asked.user == request.viewer for asked in waiting.values()) >= MAX_WAITING:
        raise Refusal("limit", f"You already have {MAX_WAITING} requests waiting for the GM.")
    asked = Approval(request.viewer, event, request.fields, names, giver)
    waiting[request.opaque_id()] = asked
    _report(draft, asked, "asked")
    return {"waiting": True}


def deny_about(draft: Draft, token_id: str) -> None:
    """A request can never be allowed once its giver or its target has gone."""
    for name, asked in list(draft.scene.approvals.items()):
        if token_id in (asked.giver, asked.fields.get("token")):
            _report(draft, draft.scene.approvals.pop(name), "denied")


@command("approval.answer", players=True)
def answer(request: Request, draft: Draft) -> Generator[None, None, None]:
    asked = draft.scene.approvals.pop(request["approval"], None)
    if asked is None or not (request.from_gm or asked.user == request.viewer):
        raise Refusal("not-found", "That request is no longer waiting.", "approval")
    if request["allow"] and not request.from_gm:
        raise Refusal("forbidden", "Only the GM may allow it.", "allow")
    dropped = "denied" if request.from_gm else "withdrawn"
    _report(draft, asked, "allowed" if request["allow"] else dropped)
    if request["allow"]:
        as_player = replace(request, viewer=asked.user, fields=asked.fields, approved=True)
        yield from perform(asked.event, as_player, draft)
