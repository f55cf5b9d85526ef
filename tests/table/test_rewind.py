import pytest

from tests.game import Game, human


@pytest.fixture
def game():
    game = Game(human(health=200, stamina=-50, owners=["pat"]), human("bo"), players=["pat"])
    game.expose("ana", "recovery/rattlesnake")
    return game


def test_to_just_before_a_token_went_down_and_on_again_with_the_same_dice(game):
    seq = game.advance("10 days")["seq"]
    (summary,) = game.events("summary")
    rolls = game.do("history.events", seq=seq, token="ana")["events"]
    game.do("token.remove", token="bo")
    assert game.do("history.rewind", seq=seq, before=summary["down"])["time"] == 50 * 3600 - 1
    assert (game.health("ana"), game.health("bo")) == (4, 20)
    assert game.events("undo")[0]["seqs"] == [seq, seq + 1]
    before = game.do("history.events", seq=seq + 2, token="ana")["events"]
    assert before == [event for event in rolls if event["time"] < summary["down"]]
    game.advance(1)
    assert game.events()[1:] == [event for event in rolls if event["time"] == summary["down"]]
    assert game.health("ana") == 0
    game.do("history.undo")
    assert (game.do("history.undo")["time"], game.health("ana")) == (0, 200)


def test_the_hosts_sheet_follows(game):
    sheet = {"value": 200, "applied": 0}

    def apply():
        for change in game.view("ana")["changes"]:
            sheet.update(value=sheet["value"] + change["amount"], applied=change["number"])
        health = {"value": sheet["value"], "max": 200}
        game.sync({"id": "ana", "health": health, "applied": sheet["applied"]})

    apply()
    seq = game.advance("10 hours")["seq"]
    apply()
    sheet["value"] -= 7  # a sword's, which is not ours to take back
    apply()
    game.do("history.rewind", seq=seq, before=3 * 3600)
    apply()
    assert sheet["value"] == game.health("ana") == 200 - 7 - 2 * 4


def test_refusals(game):
    seq = game.advance("1 hour")["seq"]
    assert game.refused("history.rewind", "pat", seq=1)["code"] == "forbidden"
    assert game.refused("history.rewind", seq=seq + 1)["code"] == "nothing-to-undo"
    assert game.refused("history.rewind", seq=seq, before=3601)["path"] == "/before"
    game.do("history.undo")
    game.advance(6)
    assert "undone already" in game.refused("history.rewind", seq=seq, before=3)["message"]
