"""Doses and remedies: things that a token holds, and spends."""

from vtt_bridge.errors import Refusal, did_you_mean, quoted
from vtt_bridge.rules.catalog import Treatment
from vtt_bridge.rules.entry import Entry
from vtt_bridge.rules.state import Token
from vtt_bridge.rules.victim import Victim
from vtt_bridge.table import secrecy
from vtt_bridge.table.commands.registry import command
from vtt_bridge.table.draft import Draft
from vtt_bridge.table.request import Request

MAX_HELD = 10_000
MAX_KINDS = 200


def _add(held: dict[str, int], item: str, count: int) -> None:
    held[item] = held.get(item, 0) + count
    if held[item] > MAX_HELD or len(held) > MAX_KINDS:
        reason = f"A token holds at most {MAX_HELD:,} each of {MAX_KINDS} things."
        raise Refusal("limit", reason, "count")
    if not held[item]:
        del held[item]


@command("dose.give")
def give(request: Request, draft: Draft) -> None:
    victim, count = draft.victim(request.token().id), request.get("count", 1)
    item: Entry | Treatment
    if "affliction" in request.fields:
        item, held = request.entry, victim.token.body.doses
    else:
        item, held = request.catalog.treatment(request["treatment"]), victim.token.body.remedies
        if not item.remedy:
            reason = f"{item.name} is something done, and not a thing to hold."
            raise Refusal("against-rules", reason, "treatment")
    if held.get(item.id, 0) + count < 0:
        reason = f"{victim.name} holds only {held.get(item.id, 0)} of {item.name}."
        raise Refusal("against-rules", reason, "count")
    _add(held, item.id, count)
    victim.report("given", item=item.name, count=count)


def holder(request: Request, doses: int) -> Token:
    """The token named in `by`, else one of the player's own with the doses, the victim first."""
    if "by" in request.fields:
        return request.own_token("by")
    own = [
        token
        for token in (request.token(), *request.table.tokens.values())
        if request.viewer in token.sheet.owners and secrecy.sees(request.viewer, token)
    ]
    if not own:
        raise Refusal("forbidden", "You have no token that could hold a dose.", "by")
    return next((t for t in own if t.body.doses.get(request["affliction"], 0) >= doses), own[0])


def spend_doses(request: Request, victim: Victim, count: int) -> Entry:
    """The pack is checked before the catalog, so that a player can't probe what entries exist."""
    held, wanted = victim.token.body.doses, request["affliction"]
    if held.get(wanted, 0) < count:
        has = f"only {held[wanted]} of the {count} doses" if wanted in held else "no dose"
        hint = "" if wanted in held else did_you_mean(wanted, held)
        reason = f"{victim.name} holds {has} of {quoted(wanted)}.{hint}"
        raise Refusal("forbidden", reason, "affliction")
    _add(held, wanted, -count)
    return request.entry


def spend_remedy(request: Request, victim: Victim, treatment: Treatment) -> None:
    """The GM needs none, but uses up one that the helper holds."""
    if treatment.id in victim.token.body.remedies:
        _add(victim.token.body.remedies, treatment.id, -1)
    elif not request.from_gm:
        raise Refusal("forbidden", f"{victim.name} holds no {treatment.name}.", "treatment")
