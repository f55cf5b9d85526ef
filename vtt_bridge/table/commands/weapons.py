"""Coating a weapon, and striking with it."""

from vtt_bridge.errors import Refusal
from vtt_bridge.rules import exposure
from vtt_bridge.rules.course import Course
from vtt_bridge.rules.entry import Exposure
from vtt_bridge.table import coatings
from vtt_bridge.table.commands import items
from vtt_bridge.table.commands.registry import command
from vtt_bridge.table.draft import Draft
from vtt_bridge.table.request import Request


@command("weapon.coat", players=True)
def coat(request: Request, draft: Draft) -> None:
    victim = draft.victim(request.own_token().id)
    request.gm_only("natural", "secret")
    weapon = coatings.weapon_name(victim.token, request["weapon"])
    entry = items.spend_doses(request, draft, items.own_doses(request, victim), 1, weapon)
    hits = request.get("hits", entry.hits)
    if hits > entry.hits and not request.from_gm:
        raise Refusal("forbidden", f"One dose of {entry.name} lasts {entry.hits}.", "hits")
    natural = request.get("natural", False)
    secret = request.get("secret", False)
    coatings.coat(victim, request["weapon"], entry, None if natural else hits, secret)


@command("weapon.wipe", players=True)
def wipe(request: Request, draft: Draft) -> None:
    victim, weapon = draft.victim(request.own_token().id), request["weapon"]
    coating = coatings.coating_on(victim.token, weapon)
    # A clean weapon is no refusal, or wiping would find out a secret coating.
    if coating and (coating.hits is not None or request.from_gm):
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
    if coating is None or outcome.endswith("miss"):
        return

    entry = draft.game.versions[coating.version]
    if request.get("wounded", True):
        exposure.expose(
            target,
            entry,
            Exposure(secret=coating.secret),
            stopped_by=() if coating.hits is None else ("armoured",),
            never_refuse=coating.secret and not request.from_gm,
        )
    else:
        Course.meet(target, entry, coating.secret).report("unaffected", reason="no-wound")
    coatings.spend(attacker, weapon, coating)
