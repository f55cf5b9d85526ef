from tests.game import Game, human


def test_undo_skips_syncs_moves_and_keys_and_never_lowers_seq():
    game = Game(human())
    game.expose("ana", "recovery/lsd", dice=[2])
    game.sync({"id": "ana", "name": "Ana"}, human("bo"))
    game.do("token.move", token="ana", position={"x": 3, "y": 1})
    seq = game.do("player.invite", user="pat")["seq"]
    assert game.do("history.undo")["seq"] == seq + 1
    view = game.view("ana")
    assert (view["afflictions"], view["name"], view["position"]) == ([], "Ana", {"x": 3, "y": 1})
    assert game.refused("history.undo")["code"] == "nothing-to-undo"


def test_undo_brings_back_a_removed_token_whole():
    game = Game(human())
    game.expose("ana", "recovery/bleach", dice=[2])
    game.do("dose.give", token="ana", affliction="recovery/curare")
    before = game.view("ana")
    game.do("token.remove", token="ana")
    assert game.received[""][-1]["removed"] == ["ana"]
    game.restart()
    game.do("history.undo")
    assert game.view("ana") == before
    game.do("history.undo")
    game.do("history.undo")
    assert game.health("ana") == 20


def test_undoing_a_removal_keeps_a_sheet_synced_since():
    game = Game(human())
    game.expose("ana", "recovery/lsd", dice=[2])
    game.do("token.remove", token="ana")
    game.sync(human(health=5))
    game.do("history.undo")
    assert (game.health("ana"), game.conditions("ana")) == (5, {"hallucinating"})


def test_an_undone_command_keeps_its_id():
    game = Game(human())
    first = game.expose("ana", "recovery/lsd", id="once", dice=[2])
    game.do("history.undo")
    assert game.expose("ana", "recovery/lsd", id="once", dice=[2]) == first
    assert game.progress("ana") == {}


def test_a_repeated_undo_takes_back_one_command():
    game = Game()
    game.advance(10)
    game.advance(10)
    game.do("history.undo", id="once")
    game.do("history.undo", id="once")
    assert game.snapshot()["time"] == 10


def test_undo_names_the_updates_that_no_longer_hold():
    game = Game(human())
    seq = game.do("table.configure", settings={"round": 3})["seq"]
    game.do("history.undo")
    assert game.events() == [{"kind": "undo", "time": 0, "seqs": [seq]}]
    assert game.snapshot()["table"]["settings"]["round"] == 6


def test_a_setting_that_stays_as_it_is_leaves_nothing_to_undo():
    game = Game(human())
    game.do("table.configure", settings={"round": 6})
    assert game.refused("history.undo")["code"] == "nothing-to-undo"
