"""At a limit a command is refused, and the clock goes on."""

from tests.game import Game, human
from vtt_bridge.rules import course, exposure


def test_a_token_with_too_many_afflictions_does_not_stop_the_clock(monkeypatch):
    for module in (course, exposure):
        monkeypatch.setattr(module, "MAX_CASES", 1)
    here = {"x": 0, "y": 0}
    game = Game(human(position=here, stamina=-50, health=900))
    game.expose("ana", "recovery/leprosy")
    full = game.refused("affliction.expose", token="ana", affliction="recovery/malaria")
    assert full["code"] == "limit"
    game.do("cloud.place", affliction="recovery/phosgene", position=here, radius=1)
    assert game.advance(12)["time"] == 12
    assert [event["reason"] for event in game.events("unaffected")] == ["limit"] * 2

    monkeypatch.setattr(exposure, "MAX_CASES", 2)  # Now the limit is met deep inside the step.
    assert game.advance(12)["time"] == 24
    assert "at most 1 afflictions" in game.events("cut-short")[0]["reason"]


def test_a_view_that_would_not_fit_in_a_message_is_refused():
    game = Game(human())
    game.expose("ana", "recovery/leprosy", dice=[1])
    for batch in range(30):
        users = [f"{batch} {number}".ljust(200, "x") for number in range(50)]
        reply = game.send(
            "affliction.reveal", token="ana", affliction="recovery/leprosy", users=users
        )
    assert reply["error"]["code"] == "limit"
    game.advance("1 year")
    game.do("history.undo")


def test_changes_that_a_host_has_not_applied_are_merged_and_still_add_up():
    game = Game(human(health=10**6, stamina=-50, applied=0))
    game.expose("ana", "recovery/curare")
    game.advance("5000 rounds")
    value, count = 10**6, 0
    while changes := game.view("ana")["changes"]:
        value, count = value + sum(change["amount"] for change in changes), count + len(changes)
        health = {"value": value, "max": 10**6}
        game.sync({"id": "ana", "health": health, "applied": changes[-1]["number"]})
    assert (value, game.health("ana"), count) == (10**6 - 4 * 5000, value, 1000)


def test_a_roll_that_waits_for_approval_cannot_be_amended():
    game = Game(human(owners=["pat"]), players=["pat"])
    game.do("dose.give", token="ana", affliction="recovery/ricin")
    assert game.expose("ana", "recovery/ricin", **{"as": "pat"})["waiting"]
    assert "no such roll" in game.refused("history.amend")["message"]
