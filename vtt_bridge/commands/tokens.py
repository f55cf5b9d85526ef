"""The host's sheets coming in, and views going out."""

import msgspec
from msgspec import structs

from vtt_bridge.commands import approvals
from vtt_bridge.commands.registry import command, query
from vtt_bridge.commands.request import Request
from vtt_bridge.errors import Json, Refusal, inside, quoted
from vtt_bridge.rules import health
from vtt_bridge.rules.course import tell_watchers
from vtt_bridge.rules.state import Health, Position, Sheet
from vtt_bridge.rules.victim import Victim
from vtt_bridge.table import clouds
from vtt_bridge.table.draft import Draft
from vtt_bridge.table.news import secrecy
from vtt_bridge.table.state import GM, Recipe

MAX_TOKENS = 10_000


@command("token.sync", undoable=False)
def sync(request: Request, draft: Draft) -> None:
    entries = []
    for index, fields in enumerate(request["tokens"]):
        is_new = fields["id"] not in draft.table.tokens
        victim = draft.create(fields["id"]) if is_new else draft.victim(fields["id"])
        before, old_health = victim.token.sheet, victim.token.ledger.health
        with inside("tokens", index):
            _sync(victim, fields)
        entries += clouds.entered(draft.scene, victim.token, before)
        if old_health and "taken" not in fields:  # With `taken`, the difference is our own damage.
            _notice_health(request, draft, victim, old_health)
        if not is_new:
            victim.announce_conditions()
    if len(draft.table.tokens) > MAX_TOKENS:
        raise Refusal("limit", f"A table holds at most {MAX_TOKENS:,} tokens.", "tokens")
    _breathe(request, draft, entries)


def _sync(victim: Victim, fields: Json) -> None:
    token = victim.token
    given = {name: fields[name] for name in Sheet.__struct_fields__ if name in fields}
    # "Undead" must not slip past a rule that looks for "undead".
    if "traits" in given:
        traits = [_plain(trait) for trait in given["traits"]]
        for index, trait in enumerate(traits):
            with inside("traits", index):
                victim.game.catalog.check_trait(trait)
        given["traits"] = list(dict.fromkeys(traits))
    if "stats" in given:
        given["stats"] = {_plain(name): value for name, value in given["stats"].items()}
        if len(given["stats"]) < len(fields["stats"]):
            raise Refusal("invalid", "Two stats differ only in case or spaces.", "stats")
    token.sheet = msgspec.convert(structs.asdict(token.sheet) | given, Sheet)

    for index, condition in enumerate(token.sheet.conditions if "conditions" in given else ()):
        with inside("conditions", index):
            victim.game.catalog.check_condition(condition)
    weapons = [weapon.id for weapon in token.sheet.weapons]
    for index, weapon in enumerate(weapons):
        if weapon in weapons[:index]:
            raise Refusal("invalid", f"{quoted(weapon)} is listed twice.", "weapons", index, "id")
    if "health" in fields or "applied" in fields:
        synced = Health(**fields["health"]) if "health" in fields else None
        taken = {item["change"]: item["amount"] for item in fields.get("taken", ())}
        health.sync(token.ledger, synced, fields.get("applied"), taken)
    victim.refresh()


def _notice_health(request: Request, draft: Draft, victim: Victim, old: Health) -> None:
    """A blow wakes a sleeper, for instance. The sync can't be undone, but what came of it can."""
    new, logged = victim.token.ledger.health or old, len(draft.game.events)
    if new.value == old.value or new.max != old.max:
        return
    tell_watchers(victim, new.value - old.value, None)
    if len(draft.game.events) > logged:
        if draft.recipe is None:
            draft.recipe = Recipe("token.hurt", GM, _again(request, tokens=[]))
            draft.undoable_from = logged
        draft.recipe.fields["tokens"] += [victim.token.id] if new.value < old.value else []


def _again(request: Request, **fields: object) -> Json:
    return {name: request[name] for name in ("id", "dice") if name in request.fields} | fields


@command("token.hurt")
def hurt(request: Request, draft: Draft) -> None:
    for token in request.tokens("tokens"):
        victim = draft.victim(token.id)
        tell_watchers(victim, -1, request.get("type"))
        victim.announce_conditions()


def _plain(word: str) -> str:
    return ":".join(part.strip() for part in word.lower().split(":"))


@command("token.move", players=True, undoable=False)
def move(request: Request, draft: Draft) -> None:
    token = draft.victim(request.own_token().id).token
    before = token.sheet
    token.sheet = structs.replace(token.sheet, position=Position(**request["position"]))
    _breathe(request, draft, clouds.entered(draft.scene, token, before))


def _breathe(request: Request, draft: Draft, entries: list[Json]) -> None:
    """A move is never undone, but the exposure that it brings about can be."""
    if entries:
        if draft.recipe is None:
            draft.undoable_from = len(draft.game.events)
        clouds.enter(draft, entries)
        draft.recipe = Recipe("cloud.enter", GM, _again(request, entries=entries))


@command("token.remove")
def remove(request: Request, draft: Draft) -> None:
    victim = draft.victim(request.token().id)
    victim.report("removed")
    approvals.deny_about(draft, victim.token.id)
    del draft.table.tokens[victim.token.id]


@query("token.inspect", players=True)
def inspect(request: Request) -> Json:
    view = secrecy.see_token(request.viewer, request.token(), request.table, request.catalog)
    return {"token": view}
