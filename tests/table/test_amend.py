import pytest

from tests.game import Game, average, human

VENOM = "recovery/rattlesnake"


@pytest.fixture
def game():
    return Game(human(owners=["pat"]), human("bo"), players=["pat"])


def faces(game):
    return [save["faces"][0] for save in game.events("save")]


def test_a_reroll_takes_the_next_value_each_time(game):
    other = Game(human())
    other.expose("ana", "recovery/lsd", doses=3)
    game.expose("ana", "recovery/lsd")
    seen = faces(game)
    for _ in range(2):
        game.do("history.amend")
        assert game.events("save", "pat")[0]["amended"] == "rerolled"
        seen += faces(game)
    assert seen == faces(other)


def test_real_dice_replace_one_roll_and_its_consequences(game):
    seq = game.expose("ana", "recovery/bleach", dice=[2])["seq"]
    game.do("history.amend", dice=[15], seq=seq)
    assert (game.health("ana"), game.conditions("ana")) == (20, set())
    assert game.events("undo")[0]["seqs"] == [seq]
    assert (faces(game), game.events("save")[0]["amended"]) == ([15], "supplied")


def test_an_override_holds_whatever_the_dice_say(game):
    game.expose("ana", "recovery/bleach", dice=[20])
    game.do("history.amend", outcome="failure")
    (save,) = game.events("save")
    assert (save["faces"], save["outcome"], save["amended"]) == ([20], "failure", "overridden")
    assert game.health("ana") == 16


def test_one_roll_of_a_skip_is_changed_and_the_others_stand(game):
    for token in ("ana", "bo"):
        game.expose(token, VENOM, dice=[2])
    game.advance("2 hours", dice=[2, 3, 4, 5])
    game.do("history.amend", token="ana", roll=2, dice=[9])
    game.do("history.amend", token="bo", roll=1, dice=[8])
    assert (faces(game), game.health("ana"), game.snapshot()["time"]) == ([2, 8, 9, 5], 12, 7200)


def test_undo_takes_back_the_whole_amended_command(game):
    game.expose("ana", "recovery/bleach", doses=2, dice=[2, 2])
    game.do("history.amend", dice=[20])
    assert game.health("ana") == 16
    game.do("history.undo")
    assert game.health("ana") == 20
    game.refused("history.undo")


def test_a_players_strike_and_a_step_into_gas_can_be_amended(game):
    game.do("weapon.coat", token="ana", weapon="pin", affliction=VENOM)
    game.do("weapon.hit", "pat", token="ana", weapon="pin", target="bo")
    game.do("history.amend", outcome="failure")
    assert (list(game.progress("bo")), game.view("ana")["weapons"]) == ([VENOM], [])
    game.do("cloud.place", affliction="recovery/tear-gas", position={"x": 1, "y": 1}, radius=0)
    game.do("token.move", "pat", token="ana", position={"x": 1, "y": 1})
    game.do("history.amend", outcome="failure")
    assert "blinded" in game.conditions("ana")


def test_damage_dice_can_be_entered():
    game = Game(average())
    game.expose("ana", "symptom/explosion", amount={"shrapnel": "2d6"})
    game.refused("history.amend", token="ana", roll=1, outcome="success")
    game.refused("history.amend", token="ana", roll=1, dice=[7, 1])
    game.do("history.amend", token="ana", roll=1, dice=[6, 5])
    assert game.health("ana") == 19


def test_amending_a_hidden_roll_tells_a_player_nothing(game):
    game.expose("ana", VENOM, dice=[2], secret=True)
    game.advance("1 hour", dice=[2])
    seq = game.snapshot("pat")["seq"]
    game.do("history.amend", dice=[11])
    assert game.snapshot("pat")["seq"] == seq
    game.do("history.undo")
    assert game.events("undo", "pat")[0]["seqs"] == [seq]


def test_only_the_last_commands_rolls_can_be_changed(game):
    game.refused("history.amend")
    seq = game.expose("ana", VENOM, dice=[20])["seq"]
    game.advance(1)
    assert "no such roll" in game.refused("history.amend")["message"]
    assert "Undo the later" in game.refused("history.amend", seq=seq)["message"]
