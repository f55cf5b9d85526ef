import pytest

from tests.game import Game, built_in, human

ENTRIES = [entry for entry in built_in().entries.values() if entry.id.startswith("recovery/")]


def test_the_catalog_has_every_kind():
    kinds = [entry.kind for entry in ENTRIES]
    counts = {kind: kinds.count(kind) for kind in kinds}
    assert counts == {"disease": 14, "poison": 17, "venom": 13, "drug": 17}


@pytest.mark.parametrize("entry", ENTRIES, ids=lambda entry: entry.id)
def test_every_entry_takes_hold_shows_and_is_cured(entry):
    game = Game(human(health=1000, stamina=-20))
    game.expose("ana", entry.id, dice=[2])
    if "interval" in entry.data:
        game.advance(entry.data["interval"], dice=[2])
    assert entry.data["conditions"][0] in game.conditions("ana")
    assert game.health("ana") == 1000 - int(str(entry.data.get("damage", 0)).split("..")[0])
    game.do("affliction.cure", token="ana", affliction=entry.id)
    assert (game.conditions("ana"), game.progress("ana")) == (set(), {})


@pytest.mark.parametrize(("face", "caught"), [(9, True), (10, False)])
def test_meeting_the_difficulty_resists(face, caught):
    game = Game(human())
    game.expose("ana", "recovery/rattlesnake", dice=[face])
    assert bool(game.progress("ana")) == caught


def test_a_natural_one_fails_whatever_the_bonus():
    game = Game(human(stamina=30))
    game.expose("ana", "recovery/rattlesnake", dice=[1])
    game.advance("1 hour", dice=[1])
    assert game.progress("ana")["recovery/rattlesnake"]["successes"] == 0
    assert game.events("save")[0]["outcome"] == "botch"


def test_the_log_has_the_sum():
    game = Game(human(stamina=3))
    game.expose("ana", "recovery/rattlesnake", dice=[8])
    (save,) = game.events("save")
    assert (save["faces"], save["modifiers"]) == ([8], {"stamina": 3, "resolve": 2})
    assert (save["total"], save["target"], save["outcome"]) == (13, 14, "failure")


def test_the_pool_counts_dice_that_reach_the_difficulty():
    game = Game(human())
    game.do("table.configure", settings={"recovery.pool": True})
    game.expose("ana", "recovery/infected-injury", dice=[12, 12, 12, 12])
    game.advance("1 day", dice=[13, 20, 1, 12])
    assert game.progress("ana")["recovery/infected-injury"]["successes"] == 2
    assert "necrotized-wound" not in game.conditions("ana")
    game.advance("1 day", dice=[2, 2, 2, 2])
    assert "necrotized-wound" not in game.conditions("ana")
    game.advance("1 day", dice=[1, 12, 2, 2])
    assert "necrotized-wound" in game.conditions("ana")


def test_a_pool_has_at_least_one_die():
    game = Game(human(stamina=0, resolve=-1))
    game.do("table.configure", settings={"recovery.pool": True})
    game.expose("ana", "recovery/rattlesnake", dice=[14])
    assert game.progress("ana") == {}


def test_doses_are_rolled_until_one_fails():
    game = Game(human())
    game.expose("ana", "recovery/arsenic", doses=5, dice=[20, 20, 2])
    assert list(game.progress("ana")) == ["recovery/arsenic"]


def test_healing_stops_nothing():
    game = Game(human())
    game.expose("ana", "recovery/rattlesnake", dice=[2])
    game.advance("1 hour", dice=[2])
    game.sync(human())
    game.advance("1 hour", dice=[2])
    assert game.health("ana") == 16


def test_immediate_conditions_start_at_exposure_and_end_by_recovery():
    game = Game(human())
    game.expose("ana", "recovery/tear-gas", dice=[2])
    assert game.conditions("ana") == {"stunned", "blinded"}
    game.advance("1 round", dice=[13])
    assert game.conditions("ana") == set()


@pytest.mark.parametrize(("stamina", "rounds"), [(2, 6), (9, 1)])
def test_a_knockout_gas_lasts_by_both_stats_and_at_least_a_round(stamina, rounds):
    game = Game(human(stamina=stamina))
    game.expose("ana", "recovery/kolokol-1", dice=[1])
    game.advance(rounds * 6 - 1, dice=[])
    assert game.conditions("ana") == {"unconscious"}
    game.advance(1, dice=[])
    assert (game.conditions("ana"), game.progress("ana")) == (set(), {})


def test_each_failed_dose_of_bleach_hurts_and_it_stays_until_cured():
    game = Game(human())
    game.expose("ana", "recovery/bleach", doses=3, dice=[2, 20, 2])
    game.expose("ana", "recovery/bleach", dice=[2])
    game.advance("1 year", dice=[])
    assert (game.health("ana"), game.conditions("ana")) == (8, {"poisoned:grave"})
    assert game.progress("ana") == {"recovery/bleach": {"doses": 3}}


def test_the_dose_that_downs_is_the_last_one_rolled():
    game = Game(human(health=5))
    game.expose("ana", "recovery/bleach", doses=4, dice=[2, 2])
    assert game.conditions("ana") == {"down", "poisoned:grave"}


def test_leprosy_adds_one_condition_each_month():
    game = Game(human())
    game.expose("ana", "recovery/leprosy", dice=[2])
    game.advance("1 month", dice=[2])
    assert game.conditions("ana") == {"disfigured"}
    game.advance("2 months", dice=[2, 2])
    assert game.conditions("ana") == {"disfigured", "numbed"}


def test_a_botch_adds_its_condition_for_the_rest_of_the_affliction():
    game = Game(human())
    game.expose("ana", "recovery/infected-injury", dice=[1])
    game.advance("1 day", dice=[2])
    assert "necrotized-wound" not in game.conditions("ana")
    game.advance("2 days", dice=[1, 9])
    assert "necrotized-wound" in game.conditions("ana")
    game.advance("1 day", dice=[20])
    assert game.conditions("ana") == set()


def test_ammonia_gives_back_what_it_took_and_no_more():
    game = Game(human() | {"health": {"value": 5, "max": 20}})
    game.expose("ana", "recovery/ammonia", dice=[2])
    game.advance("3 rounds", dice=[2, 2], stop="down")
    assert (game.health("ana"), game.progress("ana")) == (5, {})
    game.advance(59, dice=[])
    assert game.conditions("ana") == {"unconscious"}
    game.advance(1, dice=[])
    assert (game.conditions("ana"), game.view("ana")["aftereffects"]) == (set(), [])


def test_weakened_immunity_hardens_every_other_illness_after_the_cap():
    game = Game(human(health=500))
    game.expose("ana", "recovery/immune-deficiency", dice=[2])
    game.advance("1 month", dice=[2])
    assert game.events("save")[0]["target"] == 13
    for entry, target in [("influenza", 15), ("rattlesnake", 16), ("opium", 15)]:
        game.expose("ana", f"recovery/{entry}", dice=[20])
        assert game.events("save")[0]["target"] == target
    game.expose("ana", "recovery/painkiller-overdose", dice=[2])
    game.advance("5 rounds", dice=[2] * 5)
    assert [save["target"] for save in game.events("save")] == [16, 17, 18, 19, 19]


def test_weakened_immunity_set_by_hand_counts_once_and_against_everything():
    game = Game(human(conditions=[{"id": "weakened-immunity"}]))
    game.expose("ana", "recovery/immune-deficiency", dice=[2])
    game.advance("1 month", dice=[2])
    assert game.events("save")[0]["target"] == 15
    game.expose("ana", "recovery/influenza", dice=[20])
    assert game.events("save")[0]["target"] == 15


@pytest.mark.parametrize("trait", ["undead", "vampire", " Undead "])
@pytest.mark.parametrize("entry", ["arsenic", "rattlesnake", "opium", "bleach"])
def test_the_undead_make_no_roll_and_the_gm_is_told_why(trait, entry):
    game = Game({"id": "ghoul", "traits": [trait]})
    game.expose("ghoul", f"recovery/{entry}", dice=[])
    assert game.events("unaffected")[0]["detail"] == trait.strip().lower()


def test_an_undead_carrier_is_marked_for_the_gm_alone_and_can_recover():
    game = Game(human(traits=["vampire"], owners=["pat"]), players=["pat"])
    game.expose("ana", "recovery/infected-injury", dice=[2])
    game.advance("1 day", dice=[1])
    assert game.progress("ana")["recovery/infected-injury"]["contagious"] is True
    assert (game.health("ana"), game.conditions("ana")) == (20, set())
    assert game.view("ana", "pat")["afflictions"] == []
    game.advance("1 day", dice=[20])
    assert game.progress("ana") == {}


@pytest.mark.parametrize(
    ("trait", "entry", "immune"),
    [
        ("immune:poison", "rattlesnake", True),
        ("immune:poison", "arsenic", True),
        ("immune:poison", "malaria", False),
        ("immune:disease", "malaria", True),
        ("immune:recovery/arsenic", "arsenic", True),
        ("immune:recovery/arsenic", "ricin", False),
        ("dead", "malaria", True),
    ],
)
def test_immunity_blocks_only_what_it_names(trait, entry, immune):
    game = Game(human(traits=[trait]))
    game.expose("ana", f"recovery/{entry}", dice=[] if immune else [2])
    assert bool(game.progress("ana")) != immune


def ends(game):
    return {case["entry"]: case["ends"] / 3600 for case in game.view("ana")["afflictions"]}


@pytest.mark.parametrize(
    ("drug", "stamina", "hours"), [("lsd", 2, 6), ("opium", 2, 4), ("opium", 9, 1), ("meth", 2, 8)]
)
def test_a_drug_lasts_by_the_stats_and_at_least_an_hour(drug, stamina, hours):
    game = Game(human(stamina=stamina))
    game.expose("ana", f"recovery/{drug}", dice=[1])
    assert ends(game) == {f"recovery/{drug}": hours}


def test_a_family_has_one_timer_under_the_latest_failed_dose():
    game = Game(human())
    game.expose("ana", "recovery/opium", dice=[2])
    game.advance("1 hour")
    game.expose("ana", "recovery/heroin", dice=[20])
    assert ends(game) == {"recovery/opium": 4}
    game.expose("ana", "recovery/morphine", dice=[2])
    game.expose("ana", "recovery/weed", dice=[2])
    assert ends(game) == {"recovery/morphine": 5, "recovery/weed": 2}


def test_a_later_dose_never_shortens_the_timer():
    game = Game(human())
    game.expose("ana", "recovery/meth", dice=[2])
    game.expose("ana", "recovery/speed", dice=[2])
    assert ends(game) == {"recovery/speed": 8}


def test_different_drinks_add_up():
    game = Game(human())
    game.expose("ana", "recovery/beer-or-wine", doses=2, dice=[2, 2])
    game.expose("ana", "recovery/liquor", dice=[2])
    assert ends(game) == {"recovery/liquor": 3}


def test_medical_help_halves_once_and_only_where_the_entry_allows():
    game = Game(human())
    game.expose("ana", "recovery/opium", dice=[2])
    game.expose("ana", "recovery/lsd", dice=[2])
    help = {"token": "ana", "treatment": "medical-help"}
    game.advance("1 hour")
    game.do("affliction.treat", affliction="recovery/opium", **help)
    assert ends(game)["recovery/opium"] == 2.5
    again = game.refused("affliction.treat", affliction="recovery/opium", **help)
    assert "already" in again["message"]
    other = game.refused("affliction.treat", affliction="recovery/lsd", **help)
    assert other["message"] == "Medical help does nothing for LSD."


def test_only_a_botch_against_14_or_more_addicts_until_cured():
    game = Game(human())
    game.expose("ana", "recovery/beer-or-wine", dice=[1])
    assert "addicted" not in game.conditions("ana")
    game.expose("ana", "recovery/liquor", doses=2, dice=[1, 1])
    game.advance("1 year", dice=[])
    assert (game.conditions("ana"), game.progress("ana")) == ({"addicted"}, {})
    assert [left["entry"] for left in game.view("ana")["aftereffects"]] == ["recovery/liquor"]
    game.do("affliction.cure", token="ana", affliction="recovery/liquor")
    assert game.conditions("ana") == set()
