"""Fights: a combatant's steps happen on its own turn."""

from collections.abc import Generator

from vtt_bridge.commands.registry import command
from vtt_bridge.commands.request import Request
from vtt_bridge.errors import Refusal
from vtt_bridge.table.clock import scheduler
from vtt_bridge.table.draft import Draft
from vtt_bridge.table.state import Combat

Work = Generator[None, None, None]


def _combat(draft: Draft) -> Combat:
    if draft.scene.combat is None:
        raise Refusal("against-rules", "There is no fight going on.")
    return draft.scene.combat


def _in_the_fight(request: Request, combat: Combat) -> str:
    token = request.token()
    if token.id not in combat.order:
        raise Refusal("against-rules", f"{token.sheet.name} is not in the fight.", "token")
    return token.id


def _take_turn(draft: Draft, token_id: str, phase: str) -> Work:
    """Take what falls due before this round ends. A turn given twice finds nothing left."""
    _combat(draft).turn = token_id
    early = {token_id: 1 - draft.game.settings["round"]}
    yield from scheduler.take_steps(draft, early, draft.game.now, turn_start=phase == "start")


def _release_others(draft: Draft) -> Work:
    """Those who have left the fight take the steps that were waiting for them."""
    yield from scheduler.take_steps(draft, scheduler.lags(draft), draft.game.now)


@command("combat.start", summarised=True)
def start(request: Request, draft: Draft) -> Work:
    order = [token.id for token in request.tokens("tokens")]
    if combat := draft.scene.combat:
        combat.order = order
        yield from _release_others(draft)
    else:
        draft.scene.combat = combat = Combat(order, "")
        draft.report("combat", round=1)
    if combat.turn not in order:
        yield from _take_turn(draft, order[0], "start")


@command("combat.turn", summarised=True)
def turn(request: Request, draft: Draft) -> Work:
    combat = _combat(draft)
    if "token" in request.fields:
        yield from _take_turn(draft, _in_the_fight(request, combat), request.get("phase", "end"))
        return

    present = [name for name in combat.order if name in draft.table.tokens]
    later = combat.order[combat.order.index(combat.turn) + 1 :] if combat.turn else combat.order
    following = next((name for name in later if name in draft.table.tokens), None)
    if not present:
        raise Refusal("against-rules", "Nobody is left in the fight, so end it.")
    if combat.turn in present:
        yield from _take_turn(draft, combat.turn, "end")
    if following is None:
        yield from scheduler.advance(draft, draft.game.now + draft.game.settings["round"])
        combat.round += 1
        draft.report("combat", round=combat.round)
    yield from _take_turn(draft, following or present[0], "start")


@command("combat.end", summarised=True)
def end(request: Request, draft: Draft) -> Work:
    _combat(draft)
    draft.scene.combat = None
    draft.report("combat")
    yield from _release_others(draft)


@command("combat.step", summarised=True)
def step(request: Request, draft: Draft) -> Work:
    """Follows a host's tracker. It is one command, so that one undo takes it back."""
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
        yield from _take_turn(draft, combat.turn, "end")

    combat.order, combat.turn = order, ""
    if number > combat.round:
        began = combat.round_began + (number - combat.round) * draft.game.settings["round"]
        if began > draft.game.now:
            yield from scheduler.advance(draft, began)
        combat.round, combat.round_began, combat.had_turn = number, draft.game.now, []
        draft.report("combat", round=number)
    if token is not None:
        combat.had_turn.append(token)
        yield from _take_turn(draft, _in_the_fight(request, combat), "start")
