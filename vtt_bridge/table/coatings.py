"""Poison on weapons."""

from typing import Any

from vtt_bridge.errors import Refusal
from vtt_bridge.rules.entry import Entry
from vtt_bridge.rules.state import Coating, Token
from vtt_bridge.rules.victim import Victim

MAX_COATINGS = 100


def weapon_name(token: Token, weapon_id: str) -> str:
    return next((w.name for w in token.sheet.weapons if w.id == weapon_id), None) or weapon_id


def _listed(token: Token, weapon_id: str) -> bool:
    return any(weapon.id == weapon_id for weapon in token.sheet.weapons)


def coating_on(token: Token, weapon_id: str) -> Coating | None:
    coating = token.body.coatings.get(weapon_id)
    return None if coating and coating.listed and not _listed(token, weapon_id) else coating


def coat(
    victim: Victim, weapon_id: str, entry: Entry, hits: int | None, natural: bool, secret: bool
) -> None:
    """A creature's own venom never runs out or dries."""
    game, token = victim.game, victim.token
    if entry.kind in ("hazard", "remedy") or not (natural or entry.coats):
        how = f" It is delivered by {' or '.join(entry.vectors)}." if entry.vectors else ""
        reason = f"{entry.name} can't go on a weapon, which takes a poison that enters by a wound."
        raise Refusal("against-rules", reason + how, "affliction")
    listed = _listed(token, weapon_id)
    coating = Coating(
        entry.id, entry.version, None if natural else hits, None, secret, listed, natural
    )
    if entry.dries and not natural:
        coating.dries = game.now + entry.dries.length(game.settings["round"])
    game.versions.setdefault(entry.version, entry)
    token.body.coatings[weapon_id] = coating
    if len(token.body.coatings) > MAX_COATINGS:
        raise Refusal("limit", f"A token can have at most {MAX_COATINGS} coatings.", "weapon")
    _report(victim, "coated", weapon_id, coating)


def spend(victim: Victim, weapon_id: str, coating: Coating) -> None:
    if coating.hits is not None:
        coating.hits -= 1
        if not coating.hits:
            clean(victim, weapon_id, "spent")


def clean(victim: Victim, weapon_id: str, reason: str) -> None:
    coating = victim.token.body.coatings.pop(weapon_id)
    _report(victim, "coating-gone", weapon_id, coating, reason=reason)


def _report(victim: Victim, kind: str, weapon_id: str, coating: Coating, **facts: Any) -> None:
    victim.report(
        kind,
        coating.secret,
        weapon=weapon_name(victim.token, weapon_id),
        entry=coating.entry,
        entry_name=victim.game.versions[coating.version].name,
        **facts,
    )
