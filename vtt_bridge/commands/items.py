"""Doses and remedies: things that a token holds, and spends."""

from vtt_bridge.commands.registry import command
from vtt_bridge.commands.request import Request
from vtt_bridge.errors import Refusal, did_you_mean, quoted
from vtt_bridge.rules.catalog import Treatment
from vtt_bridge.rules.entry import Entry
from vtt_bridge.rules.state import Token
from vtt_bridge.rules.victim import Victim
from vtt_bridge.table.draft import Draft
from vtt_bridge.table.news import secrecy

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
        if item.kind == "hazard":
            raise Refusal("against-rules", f"{item.name} does not come in doses.", "affliction")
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


def holder(request: Request, draft: Draft, doses: int) -> Victim | None:
    """The token named in `by`, else a player's own that has the doses. The GM needs none."""
    if "by" in request.fields:
        return draft.victim(request.own_token("by").id)
    if request.from_gm:
        return None
    own = [
        token
        for token in request.table.tokens.values()
        if request.viewer in token.sheet.owners and secrecy.sees(request.viewer, token)
    ]
    if not own:
        raise Refusal("forbidden", "You have no token that could hold a dose.", "by")

    def preference(token: Token) -> tuple[bool, bool, str]:
        lacks = token.body.doses.get(request["affliction"], 0) < doses
        return lacks, token.id != request.get("token"), token.id

    return draft.victim(min(own, key=preference).id)


def own_doses(request: Request, victim: Victim) -> Victim | None:
    return victim if request.get("held") or not request.from_gm else None


def spend_doses(
    request: Request, draft: Draft, giver: Victim | None, count: int, target: str | None = None
) -> Entry:
    """The entry that the command names. `target` is for the GM to read, if they must approve."""
    if giver is None:
        return request.entry
    # The pack is checked before the catalog, so that a player can't probe what entries exist.
    held, wanted = giver.token.body.doses, request["affliction"]
    usable = [name for name in held if name in request.catalog.entries]
    if wanted not in usable or held[wanted] < count:
        has = f"only {held[wanted]} of the {count} doses" if wanted in usable else "no dose"
        hint = "" if wanted in usable else did_you_mean(wanted, usable)
        reason = f"{giver.name} holds {has} of {quoted(wanted)}.{hint}"
        raise Refusal("forbidden", reason, "affliction")
    _add(held, wanted, -count)
    entry = request.entry
    if entry.restricted and not (request.from_gm or request.approved):
        names = {"entry_name": entry.name, "token": giver.name}
        draft.needs_approval = giver.token.id, names | {"target": target} if target else names
    return entry


def spend_remedy(request: Request, victim: Victim, treatment: Treatment) -> None:
    """The GM needs none, but uses up one that the helper holds."""
    if treatment.id in victim.token.body.remedies:
        _add(victim.token.body.remedies, treatment.id, -1)
    elif not request.from_gm:
        raise Refusal("forbidden", f"{victim.name} holds no {treatment.name}.", "treatment")
