"""The twenty symptoms, one row of the rulebook's table at a time."""

import json

import pytest

from tests.game import Game, average
from vtt_bridge.catalog.load import load_catalog
from vtt_bridge.rules.symptom.symptoms import SAVES

STATS = {"agy": 11, "awr": 12, "chm": 13, "end": 10, "inl": 9, "spd": 8, "sth": 7, "wil": 6}


@pytest.fixture(scope="module")
def catalog(tmp_path_factory):
    """For each symptom, a drug that lasts an hour and has only that symptom, at 30."""
    entries = [
        {"id": f"symptom/{name}-draught", "name": name, "kind": "drug", "lasts": "1 hour"}
        | {"symptoms": [{"symptom": name, "difficulty": 30}]}
        for name in SAVES
    ]
    pack = tmp_path_factory.mktemp("pack") / "pack.json"
    pack.write_text(json.dumps({"entries": entries}))
    return load_catalog([pack])


@pytest.fixture
def game(catalog):
    return Game(average(stats=STATS), catalog=catalog)


def fail(game, symptom, margin, *more_dice):
    face = 30 - margin - game.view("ana")["stats"][SAVES[symptom]]
    game.expose("ana", f"symptom/{symptom}-draught", dice=[face, *more_dice])


def stats(game):
    return game.view("ana")["stats"]


def pool(game):
    return game.view("ana")["reserves"].get("pooled-end", {}).get("value", "full")


@pytest.mark.parametrize(
    ("symptom", "stat"),
    [
        *[(name, "inl") for name in ("anterograde-amnesia", "retrograde-amnesia")],
        *[(name, "wil") for name in ("delusions", "dysphoria", "euphoria", "hallucinations")],
        *[(name, "wil") for name in ("obfuscating-hallucinations", "headache", "insomnia")],
        *[(name, "wil") for name in ("panic", "paralysis", "stupor", "vomiting")],
    ],
)
def test_a_failure_gives_the_symptom_until_its_source_ends(game, symptom, stat):
    fail(game, symptom, 9)
    assert game.events("save")[0]["modifiers"] == {stat: STATS[stat]}
    game.advance("59 minutes", dice=[])
    assert (game.conditions("ana"), game.health("ana")) == ({symptom}, 30)
    game.advance("1 minute", dice=[])
    assert (game.conditions("ana"), stats(game)) == (set(), STATS)


def test_a_tie_succeeds_and_natural_rolls_are_nothing_special(game):
    game.sync({"id": "ana", "stats": STATS | {"wil": 29, "inl": 9}})
    game.expose("ana", "symptom/panic-draught", dice=[1])
    game.expose("ana", "symptom/retrograde-amnesia-draught", dice=[20])
    assert game.conditions("ana") == {"retrograde-amnesia"}


def test_a_failed_symptom_lasts_until_its_source_rolls_again(game):
    fail(game, "stupor", 5)
    assert (stats(game)["inl"], stats(game)["wil"]) == (0, 0)
    game.sync({"id": "ana", "stats": STATS | {"wil": 10}})
    game.expose("ana", "symptom/stupor-draught", dice=[20])
    assert game.conditions("ana") == set()


def test_sudden_amnesia_lasts_1d6_rounds(game):
    fail(game, "sudden-amnesia", 5, 4)
    game.advance(23)
    assert game.conditions("ana") == {"sudden-amnesia"}
    game.advance(1)
    assert game.conditions("ana") == set()


def test_cardiac_arrest_takes_a_bld_a_round_until_resuscitated(game):
    fail(game, "cardiac-arrest", 1)
    fail(game, "cardiac-arrest", 1)
    game.advance("3 rounds", dice=[])
    assert game.health("ana") == 27
    game.do("affliction.treat", token="ana", treatment="resuscitate")
    game.advance("3 rounds", dice=[])
    assert (game.health("ana"), game.conditions("ana")) == (27, set())
    assert (
        "no arrest"
        in game.refused("affliction.treat", token="ana", treatment="resuscitate")["message"]
    )


def test_pulmonary_arrest_drains_the_pool_and_then_bld_and_outlasts_its_source(game):
    fail(game, "pulmonary-arrest", 1)
    game.advance("12 rounds", dice=[])
    assert (pool(game), game.health("ana"), stats(game)["end"]) == (0, 28, 10)
    game.advance("1 day", dice=[])
    assert game.conditions("ana") == {"pulmonary-arrest", "down"}


@pytest.mark.parametrize(("margin", "extra"), [(9, set()), (10, {"cardiac-arrest"})])
def test_a_deep_coma_stops_the_heart(game, margin, extra):
    fail(game, "coma", margin)
    assert game.conditions("ana") == {"coma", "unconscious"} | extra


def test_a_headache_takes_its_margin_off_every_roll(game):
    fail(game, "headache", 7)
    game.sync({"id": "ana", "stats": STATS | {"stamina": 2, "resolve": 2}})
    game.expose("ana", "recovery/arsenic", dice=[15])
    save = game.events("save")[0]
    assert (save["modifiers"]["headache"], save["total"]) == (-7, 12)


def test_insomnia_is_a_night_awake(game):
    fail(game, "insomnia", 5)
    assert stats(game) == STATS | {"awr": 9, "chm": 10, "inl": 6, "end": 7}


def test_a_bad_panic_is_erratic(game):
    fail(game, "panic", 10)
    assert game.conditions("ana") == {"panic", "erratic"}


def test_a_bad_paralysis_suffocates_for_as_long_as_it_lasts(game):
    fail(game, "paralysis", 10)
    game.advance("12 rounds", dice=[])
    assert (pool(game), game.health("ana")) == (0, 28)
    game.advance("1 hour", dice=[])  # It goes down, the drug wears off, and breath comes back.
    assert game.conditions("ana") == set()
    game.advance("1 hour", dice=[])
    assert (pool(game), game.health("ana"), game.view("ana")["aftereffects"]) == ("full", 30, [])


def test_seizures_knock_out_and_empty_the_pool(game):
    fail(game, "seizures", 4, 2)
    assert (game.conditions("ana"), pool(game)) == ({"seizures", "unconscious"}, 0)
    assert game.events("note") == []
    game.advance("2 minutes", dice=[])
    assert game.conditions("ana") == set()


def test_the_gm_hears_of_a_possible_injury_from_seizures(game):
    fail(game, "seizures", 5, 2)
    assert [event["note"] for event in game.events("note")] == ["seizure-injury"]


@pytest.mark.parametrize(("face", "stat"), [(1, "inl"), (2, "awr"), (3, "agy")])
def test_bad_seizures_cost_a_point_for_good(game, face, stat):
    fail(game, "seizures", 10, 1, face)
    game.do("affliction.cure", token="ana", affliction="symptom/seizures-draught")
    game.advance("1 year", rests=True)
    assert stats(game) == STATS | {stat: STATS[stat] - 1}


def test_shock_halves_after_flat_penalties_and_bleeds_each_minute(game):
    fail(game, "insomnia", 5)
    fail(game, "shock", 5)
    halved = {"agy": 5, "awr": 4, "chm": 5, "inl": 3, "spd": 4, "sth": 3, "wil": 3}
    assert stats(game) == halved | {"end": 0}
    game.advance("150 seconds", dice=[])
    assert game.health("ana") == 28


def test_unconsciousness_lasts_as_many_rounds_as_the_margin(game):
    fail(game, "unconsciousness", 3)
    game.advance(17)
    assert game.conditions("ana") == {"unconscious"}
    game.advance(1)
    assert game.conditions("ana") == set()


def test_a_rest_refills_the_pool(game):
    game.expose("ana", "symptom/end-damage", amount=4)
    game.advance("2 days")
    assert pool(game) == 6
    game.do("token.rest", tokens=["ana"])
    assert pool(game) == "full"
    game.expose("ana", "symptom/end-damage", amount=4)
    game.advance("5 hours", rests=True)
    assert pool(game) == 6
    game.advance("1 hour", rests=True)
    assert pool(game) == "full"
