import pytest

from tests.game import Game, average

COUGH, LUNG, WOUND = "symptom/barracks-cough", "symptom/grey-lung", "symptom/wound-infection"


@pytest.fixture
def game():
    return Game(average(owners=["pat"]), players=["pat"])


def saves(game):
    return [(save["purpose"], save["target"]) for save in game.events("save")]


@pytest.mark.parametrize(("route", "rating"), [(None, 15), ("air", 15), ("fluids", 30)])
def test_the_route_sets_the_rating_after_the_incubation(game, route, rating):
    game.expose("ana", COUGH, dice=[], **({"vector": route} if route else {}))
    game.advance("47 hours", dice=[])
    assert game.view("ana", "pat")["afflictions"] == []
    game.advance("1 hour", dice=[1, 20, 20])
    assert saves(game) == [("contraction", rating), ("headache", 8), ("insomnia", 8)]


def test_a_mask_stops_a_disease_in_the_air(game):
    game.sync({"id": "ana", "traits": ["gas-mask"]})
    game.expose("ana", COUGH, vector="air")
    assert game.progress("ana") == {}


def test_with_no_incubation_the_save_is_at_once(game):
    game.expose("ana", "symptom/dancing-fever", dice=[12])
    assert game.progress("ana") == {}
    game.expose("ana", "symptom/dancing-fever", dice=[11, 20, 20])
    assert game.progress("ana") == {"symptom/dancing-fever": {"level": 1, "halted": False}}
    assert game.health("ana") == 29.5
    game.expose("ana", "symptom/dancing-fever", dice=[])


def test_resisting_is_not_beating(game):
    for _ in range(2):
        game.expose("ana", WOUND)
        game.advance("12 hours", dice=[10])
        assert game.events("save")[0]["modifiers"] == {"end": 10}


def test_beating_a_disease_helps_against_it_and_its_family(game):
    game.expose("ana", COUGH)
    game.advance("4 days", dice=[1, 20, 20, 20, 20, 20, 20])
    assert game.progress("ana") == {}
    for entry, dice, bonus in [(COUGH, [], 10), (LUNG, [1], 6), (WOUND, [], None)]:
        game.expose("ana", entry, dice=dice)
        game.advance("2 days", dice=[20])
        assert game.events("save")[0]["modifiers"].get("immunity") == bonus


def test_an_easing_treatment_lowers_the_symptoms_and_not_the_level(game):
    game.expose("ana", COUGH)
    game.advance("3 days", dice=[1, 20, 20, 1, 20, 20])
    assert game.view("ana")["stats"]["spd"] == 6
    tea = {"token": "ana", "affliction": COUGH, "treatment": "soothing-tea"}
    game.do("affliction.treat", **tea)
    assert (game.view("ana")["stats"]["spd"], game.progress("ana")[COUGH]["level"]) == (8, 2)
    assert "already" in game.refused("affliction.treat", **tea)["message"]
    game.advance("1 day", dice=[20, 20, 20])
    assert saves(game) == [("progression", 18), ("headache", 8), ("insomnia", 8)]


def test_penalties_feed_into_later_saves(game):
    game.expose("ana", WOUND)
    game.advance("24 hours", dice=[1, 20, 1, 20])
    game.expose("ana", "symptom/heat")
    game.advance("1 hour", dice=[20])
    assert game.events("save")[0]["modifiers"] == {"end": 10, "fever": -20}


def test_the_step_that_downs_gives_its_level_and_skips_its_symptom_saves():
    game = Game(average(health=1))
    game.expose("ana", WOUND)
    game.advance("1 week", dice=[1])
    assert (game.conditions("ana"), game.progress("ana")[WOUND]["level"]) == ({"down", "fever"}, 1)


def test_a_cure_restores_the_stats_exactly(game):
    before = game.view("ana")["stats"]
    game.expose("ana", WOUND)
    game.advance("24 hours", dice=[1, 1, 1, 1])
    assert "immobile" in game.conditions("ana")
    game.do("affliction.cure", token="ana", affliction=WOUND)
    assert (game.view("ana")["stats"], game.conditions("ana")) == (before, set())


def test_a_missing_stat_is_named():
    game = Game({"id": "ana", "stats": {"end": 10}})
    assert "'wil'" in game.refused("affliction.expose", token="ana", affliction=WOUND)["message"]
