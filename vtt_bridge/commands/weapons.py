"""Coating a weapon, and striking with it."""

from vtt_bridge.commands import items
from vtt_bridge.commands.registry import command
from vtt_bridge.commands.request import Request
from vtt_bridge.errors import Refusal
from vtt_bridge.rules import exposure
from vtt_bridge.rules.course import Course
from vtt_bridge.rules.entry import Exposure
from vtt_bridge.table import coatings
from vtt_bridge.table.draft import Draft


@command("weapon.coat", players=True)
def coat(request: Request, draft: Draft) -> None:
    victim = draft.victim(request.own_token().id)
    request.gm_only("natural", "secret")
    weapon = coatings.weapon_name(victim.token, request["weapon"])
    entry = items.spend_doses(request, draft, items.own_doses(request, victim), 1, weapon)
    listed = any(w.ammunition for w in victim.token.sheet.weapons if w.id == request["weapon"])
    usual = entry.ammunition if request.get("ammunition", listed) else entry.hits
    hits = request.get("hits", usual)
    most = max(entry.hits or 0, entry.ammunition)
    if request.get("hits", 0) > most and not request.from_gm:
        raise Refusal("forbidden", f"One dose of {entry.name} is good for {most}.", "hits")
    natural, secret = request.get("natural", False), request.get("secret", False)
    coatings.coat(victim, request["weapon"], entry, hits, natural, secret)


@command("weapon.wipe", players=True)
def wipe(request: Request, draft: Draft) -> None:
    victim, weapon = draft.victim(request.own_token().id), request["weapon"]
    coating = coatings.coating_on(victim.token, weapon)
    # A clean weapon is no refusal, or wiping would find out a secret coating.
    if coating and (request.from_gm or not coating.natural):
        coatings.clean(victim, weapon, "wiped")


@command("weapon.hit", players=True)
def hit(request: Request, draft: Draft) -> None:
    attacker, weapon = draft.victim(request.own_token().id), request["weapon"]
    target = draft.victim(request.token("target").id)
    outcome = request.get("outcome", "hit")
    attacker.report(
        "strike",
        secret=target.token.sheet.hidden,
        weapon=coatings.weapon_name(attacker.token, weapon),
        target=target.token.id,
        target_name=target.name,
        outcome=outcome,
    )
    coating = coatings.coating_on(attacker.token, weapon)
    if coating is None:
        return

    entry, wounded = draft.game.versions[coating.version], request.get("wounded", True)
    if outcome.endswith("hit") and wounded:
        exposure.expose(
            target,
            entry,
            Exposure(secret=coating.secret),
            stopped_by=("armoured",) if entry.stopped_by_armour and not coating.natural else (),
            never_refuse=coating.secret and not request.from_gm,
        )
    elif outcome.endswith("hit"):
        Course.meet(target, entry, coating.secret).report("unaffected", reason="no-wound")
    if entry.spent_by(outcome, wounded):
        coatings.spend(attacker, weapon, coating)
