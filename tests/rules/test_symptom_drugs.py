import pytest

from tests.game import Game, average

OPIUM, LEAF = "symptom/opium", "symptom/watchmans-leaf"


@pytest.fixture
def game():
    return Game(average())


def awr(game):
    return game.view("ana")["stats"]["awr"]


def saves(game):
    return [(save["purpose"], save["target"]) for save in game.events("save")]


def left_behind(game):
    return [after["aftereffect"] for after in game.view("ana")["aftereffects"]]


def test_a_dose_and_then_its_withdrawal(game):
    game.expose("ana", OPIUM, dice=[20])
    seen = []
    for _ in range(3):
        seen.append(awr(game))
        game.advance("4 hours", dice=[])
    assert seen == [8, 9, 10]


@pytest.mark.parametrize(
    ("doses", "penalty", "rolled"),
    [
        (1, 2, [("euphoria", 10)]),
        (3, 4, [("euphoria", 20)]),
        (4, 8, [("stupor", 20), ("unconsciousness", 20)]),
        (9, 12, [("coma", 25), ("pulmonary-arrest", 20)]),
    ],
)
def test_the_highest_tier_reached_applies(game, doses, penalty, rolled):
    game.expose("ana", OPIUM, doses=doses, dice=[20] * len(rolled))
    assert (awr(game), saves(game)) == (10 - penalty, rolled)


def test_overdose_counts_the_doses_active_at_once(game):
    game.expose("ana", OPIUM, dice=[20])
    game.advance("3 hours")
    game.expose("ana", OPIUM, dice=[20])
    assert awr(game) == 6
    game.advance("1 hour", dice=[])
    assert awr(game) == 8


def long_term_user(game):
    game.sync({"id": "ana", "stats": average()["stats"] | {"wil": 100, "end": 100}})
    for _ in range(36):
        game.expose("ana", OPIUM)
        game.advance("20 hours")


def test_a_long_term_user_needs_more_and_suffers_more(game):
    long_term_user(game)
    game.expose("ana", OPIUM, dice=[])
    assert (awr(game), game.view("ana")["stats"]["sth"]) == (9, 8)
    game.expose("ana", OPIUM, dice=[20])
    assert (awr(game), saves(game)) == (7, [("euphoria", 10)])
    game.advance("4 hours", dice=[20, 20])
    assert saves(game) == [("dysphoria", 20), ("vomiting", 15)]
    game.advance("2 days", dice=[20, 20])
    assert (awr(game), game.view("ana")["stats"]["sth"]) == (8, 10)


def test_a_broken_run_is_not_long_term_use(game):
    long_term_user(game)
    game.advance("4 hours")
    game.expose("ana", OPIUM, dice=[20])
    assert game.progress("ana")[OPIUM] == {"doses": 1, "run": 1, "long_term": False}


def addict(game, *dice):
    game.expose("ana", OPIUM, dice=[20])
    game.sync({"id": "ana", "stats": average()["stats"] | {"wil": 0, "end": 0}})
    game.advance("24 hours", dice=list(dice))


def test_both_addictions_are_rolled_and_then_both_crave(game):
    addict(game, 1, 1, 20, 1)
    stats = [next(iter(save["modifiers"])) for save in game.events("save")]
    assert stats == ["wil", "end", "wil", "wil"]
    assert saves(game) == [("addiction", 2)] * 2 + [("craving", 20)] * 2
    gaps = [after["next_save"] - 86_400 for after in game.view("ana")["aftereffects"]]
    assert gaps == [2 * 86_400, 3600]


def next_craving(game):
    return (game.view("ana")["aftereffects"][0]["next_save"] - game.snapshot()["time"]) / 86_400


@pytest.mark.parametrize(("setting", "gaps"), [(2, [2, 4, 8, 16]), (1, [1, 2, 4, 8])])
def test_each_success_doubles_the_gap(game, setting, gaps):
    game.do("table.configure", settings={"symptom.first_gap": setting})
    addict(game, 1, 20, 20)
    for gap in gaps:
        assert next_craving(game) == gap
        game.do("clock.advance", until="next-save", dice=[20])


def test_giving_up_the_search_leaves_the_gap(game):
    addict(game, 1, 20, 20)
    game.advance("2 days 2 hours", dice=[1, 1, 20])
    assert (game.conditions("ana"), next_craving(game)) == ({"addicted"}, 2)


def test_a_relapse_ends_the_search_and_needs_no_new_save_for_that_addiction(game):
    addict(game, 1, 20, 20)
    game.advance("6 days", dice=[20, 1])
    game.expose("ana", OPIUM, dice=[20])
    assert game.conditions("ana") == {"addicted"}
    game.advance("24 hours", dice=[20, 20])
    assert saves(game) == [("addiction", 2), ("craving", 20)]
    assert next_craving(game) == 2


def test_physiological_cravings_stop_and_psychological_ones_never_do(game):
    addict(game, 1, 1, 20, 20)
    game.advance(19 * 86_400 - 1, dice=[20] * 6)
    assert left_behind(game) == ["psychological-addiction", "physiological-addiction"]
    game.advance(1, dice=[])
    assert left_behind(game) == ["psychological-addiction"]


def test_an_entry_rolls_only_the_addictions_that_it_lists(game):
    game.expose("ana", LEAF, dice=[20])
    game.advance("24 hours", dice=[20, 20])
    assert saves(game) == [("headache", 15), ("addiction", 9)]
    assert game.events("save")[1]["modifiers"] == {"end": 10}


def test_a_trigger_lets_the_gm_call_a_craving(game):
    call = {"token": "ana", "affliction": OPIUM}
    addict(game, 1, 20, 20)
    assert "'pain'" in game.refused("affliction.call", **call, call="rain")["message"]
    game.do("affliction.call", **call, call="pain", dice=[20])
    assert next_craving(game) == 2
    game.do("affliction.call", **call, call="Pain", dice=[1])
    assert "craving" in game.conditions("ana")


def test_an_antidote_ends_a_poison(game):
    game.expose("ana", "symptom/stillthorn", dice=[5])
    assert game.conditions("ana") == {"numbed", "paralysis"}
    game.do("affliction.treat", token="ana", treatment="antidote")
    assert (game.conditions("ana"), game.progress("ana")) == (set(), {})
