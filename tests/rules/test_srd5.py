import pytest

from tests.game import Game


@pytest.fixture
def game():
    sheet = {"stats": {"con_save": 0}, "health": {"value": 200, "max": 200}}
    return Game({"id": "ana", **sheet}, {"id": "bo", **sheet})


def expose(game, name, *dice):
    game.expose("ana", f"srd5/{name}", dice=list(dice))


def treat(game, treatment, *dice):
    game.do("affliction.treat", token="ana", treatment=treatment, dice=list(dice))


def traits(game, *names):
    game.sync({"id": "ana", "traits": list(names)})


def rest(game, *dice):
    game.do("token.rest", tokens=["ana"], dice=list(dice))


def lost(game):
    return 200 - game.health("ana")


@pytest.mark.parametrize(
    ("name", "dc", "dice", "halves"),
    [
        ("serpent-venom", 11, 3, True),
        ("wyvern-poison", 14, 7, True),
        ("wyvern-poison-2014", 15, 7, True),
        ("purple-worm-poison", 21, 10, True),
        ("purple-worm-poison-2014", 19, 12, True),
        ("assassins-blood", 10, 1, True),
        ("basic-poison-2014", 10, 1, False),
        ("burnt-othur-fumes", 13, 3, False),
        ("pale-tincture", 16, 1, False),
    ],
)
def test_damage_on_a_failure_and_on_a_success(game, name, dc, dice, halves):
    game.sync({"id": "ana", "stats": {"con_save": 2}})
    expose(game, name, dc - 2, *[3] * dice * halves)
    assert (lost(game), game.conditions("ana")) == (3 * dice // 2 * halves, set())
    game.do("history.undo")
    expose(game, name, dc - 3, *[3] * dice)
    assert lost(game) == 3 * dice


@pytest.mark.parametrize(
    ("name", "dice", "hours", "conditions"),
    [
        ("assassins-blood", [9, 1], 24, set()),
        ("essence-of-ether", [14], 8, {"unconscious"}),
        ("malice", [14], 1, {"blinded"}),
        ("oil-of-taggit", [12], 24, {"unconscious"}),
        ("spiders-sting", [9], 1, set()),
        ("spiders-sting", [8], 1, {"unconscious"}),
        ("drow-poison", [8], 1, {"unconscious"}),
        ("torpor", [14, 1, 2, 3, 4], 10, {"speed-halved"}),
        ("torpor-2014", [14, 1, 2, 3, 4], 10, {"incapacitated"}),
        ("truth-serum", [10], 1, {"truthful"}),
        ("potion-of-poison", [1, 1, 1, 1, 12], 1, set()),
    ],
)
def test_conditions_and_how_long_they_last(game, name, dice, hours, conditions):
    expose(game, name, *dice)
    game.advance(hours * 3600 - 1, dice=[])
    assert game.conditions("ana") == {"poisoned"} | conditions
    game.advance(1, dice=[])
    assert (game.conditions("ana"), game.progress("ana")) == (set(), {})


def test_advantage_and_resistance(game):
    traits(game, "advantage:poison", "resistant:poison")
    expose(game, "serpent-venom", 2, 11, 6, 6, 3)
    assert (lost(game), game.view("ana")["changes"][0]["amount"]) == (3, -7)


@pytest.mark.parametrize(
    ("held", "dice", "total"),
    [
        (["disadvantage:poison"], [16, 3], 3),
        (["disadvantage:poison", "advantage:poison"], [16], 16),
        (["disadvantage:disease"], [16], 16),
        (["save-bonus:2d4", "save-bonus:d6", "save-penalty:1d4"], [4, 3, 6, 2, 5], 16),
        (["Save-Bonus: 1D100"], [90, 5], 95),
    ],
)
def test_what_the_sheet_does_to_a_save(game, held, dice, total):
    traits(game, *held)
    expose(game, "malice", *dice)
    assert game.events("save")[0]["total"] == total
    assert ("poisoned" in game.conditions("ana")) == (total < 15)


@pytest.mark.parametrize("trait", ["save-bonus:10d4", "save-penalty:2", "save-bonus"])
def test_a_trait_whose_dice_cannot_be_read_is_refused(game, trait):
    error = game.refused("token.sync", tokens=[{"id": "ana", "traits": ["gnome", trait]}])
    assert error["path"] == "/tokens/0/traits/1"
    assert "up to 9 dice" in error["message"]
    assert not game.view("ana").get("traits")


def test_a_save_that_is_rolled_again_keeps_its_bonus_dice(game):
    traits(game, "save-bonus:1d4")
    expose(game, "malice", 3, 2)
    game.do("history.amend", dice=[12])
    assert [game.events("save")[0]["total"], game.conditions("ana")] == [15, set()]


def test_a_second_dose_restarts_the_duration(game):
    expose(game, "malice", 1)
    game.advance("30 minutes")
    expose(game, "malice", 1)
    assert [case["ends"] for case in game.view("ana")["afflictions"]] == [5400]


def test_a_token_at_zero_rolls_until_it_is_dead(game):
    game.sync({"id": "ana", "health": {"value": 1, "max": 200}})
    expose(game, "burnt-othur-fumes", 1, 1, 1, 1)
    game.advance("1 round", dice=[1, 1])
    traits(game, "dead")
    game.advance("1 minute", dice=[])


def test_crawler_mucus_saves_at_the_end_of_each_turn_for_a_minute(game):
    expose(game, "crawler-mucus", 1)
    game.do("combat.start", tokens=["ana", "bo"])
    game.advance("1 round", dice=[])
    game.do("combat.turn", token="ana", phase="start", dice=[])
    game.do("combat.turn", token="ana", phase="end", dice=[12])
    game.do("combat.end")
    game.advance("1 hour", dice=[12] * 8)
    assert game.conditions("ana") == set()


def test_damage_or_shaking_wakes_a_sleeper_who_stays_poisoned(game):
    expose(game, "essence-of-ether", 1)
    treat(game, "shake-awake")
    assert game.conditions("ana") == {"poisoned"}
    expose(game, "oil-of-taggit", 1)
    game.refused("affliction.treat", token="ana", treatment="shake-awake")
    game.sync({"id": "ana", "health": {"value": 199, "max": 200}})
    assert game.conditions("ana") == {"poisoned"}
    game.do("history.undo")
    assert (game.conditions("ana"), lost(game)) == ({"poisoned", "unconscious"}, 1)
    expose(game, "basic-poison", 2)
    assert (game.conditions("ana"), lost(game)) == ({"poisoned"}, 3)


def test_midnight_tears_waits_for_midnight_unless_neutralised(game):
    game.do("table.configure", settings={"start_hour": 20})
    for token in ("ana", "bo"):
        game.expose(token, "srd5/midnight-tears", dice=[])
    game.do("affliction.treat", token="bo", treatment="lesser-restoration")
    game.advance("239 minutes", dice=[])
    game.advance("1 minute", dice=[17, *[3] * 9])
    assert (lost(game), game.progress("ana"), game.health("bo")) == (13, {}, 200)


def test_pale_tincture_takes_seven_successes_and_cannot_be_healed_till_then(game):
    expose(game, "pale-tincture", 1, 5)
    game.advance("7 days", dice=[16, 16, 16, 1, 4, 16, 16, 16])
    game.sync({"id": "ana", "health": {"value": 180, "max": 200}})
    game.sync({"id": "ana", "health": {"value": 200, "max": 200}})
    assert lost(game) == 9
    game.advance("1 day", dice=[16])
    game.sync({"id": "ana", "health": {"value": 200, "max": 200}})
    assert (lost(game), game.conditions("ana")) == (0, set())


def test_the_old_potion_of_poison_weakens_with_each_success(game):
    expose(game, "potion-of-poison-2014", 1, 1, 1, 12)
    game.advance("1 hour", dice=[*(1, 1, 1, 13), *(1, 1, 12), *(1, 1, 13), *(1, 13)])
    assert (lost(game), game.conditions("ana")) == (11, set())


def strike(game, *dice, **fields):
    game.do("weapon.hit", token="bo", weapon="w", target="ana", dice=list(dice), **fields)
    return bool(game.view("bo")["weapons"])


def test_an_injury_poison_stays_until_it_is_delivered(game):
    game.refused("weapon.coat", token="bo", weapon="w", affliction="srd5/crawler-mucus")
    game.do("weapon.coat", token="bo", weapon="w", affliction="srd5/basic-poison")
    traits(game, "armoured")
    assert strike(game, outcome="critical-miss")
    assert strike(game, wounded=False)
    assert not strike(game, 4)


def test_basic_poison_does_three_arrows_and_dries_in_a_minute(game):
    old = {"token": "bo", "weapon": "w", "affliction": "srd5/basic-poison-2014"}
    game.do("weapon.coat", **old, ammunition=True)
    assert [strike(game, 20) for _ in range(3)] == [True, True, False]
    game.do("weapon.coat", **old)
    assert all(strike(game, 20) for _ in range(5))
    game.advance("1 minute")
    assert not strike(game)


def test_an_inhaled_cloud_is_gone_at_once_and_holding_breath_is_no_help(game):
    here = {"x": 0, "y": 0}
    game.sync({"id": "ana", "traits": ["breathless"], "position": here})
    game.do("cloud.place", affliction="srd5/malice", position=here, radius=0, dice=[1])
    assert (game.snapshot()["table"]["clouds"], "blinded" in game.conditions("ana")) == ([], True)


def test_sewer_plague_saves_each_dawn_and_exhaustion_makes_it_harder(game):
    expose(game, "sewer-plague", 10, 2)
    game.advance("2 days 5 hours", dice=[])
    assert game.conditions("ana") == {"exhaustion:1", "poor-rest"}
    game.advance("25 hours", dice=[12, 15])
    assert [save["total"] for save in game.events("save")] == [10, 11]
    game.advance("1 day", dice=[13])
    assert (game.conditions("ana"), game.progress("ana")) == (set(), {})


def test_old_sewer_plague_saves_after_each_long_rest(game):
    expose(game, "sewer-plague-2014", 10, 1)
    game.advance("5 days", dice=[])
    game.advance("2 days", rests=True, dice=[10, 10])
    rest(game, 20, 10)  # Level 3 gives disadvantage.
    assert "exhaustion:4" in game.conditions("ana")


@pytest.mark.parametrize(
    ("name", "trait", "spared"),
    [
        ("cackle-fever", "gnome", True),
        ("sewer-plague", "undead", True),
        ("sewer-plague", "beast", True),
        ("sight-rot", "beast", False),
        ("sight-rot", "not-humanoid", True),
    ],
)
def test_who_can_catch_a_disease(game, name, trait, spared):
    traits(game, trait)
    expose(game, name, *[20] * (not spared))


def test_cackle_fever_has_fits_on_damage_and_leaves_a_years_immunity(game):
    expose(game, "cackle-fever", 9, 1)
    game.advance("1 day")
    game.do("token.hurt", tokens=["ana"], type="psychic", dice=[])
    expose(game, "basic-poison", 1, 14, 7)
    assert (lost(game), game.conditions("ana")) == (8, {"exhaustion:1", "incapacitated"})
    game.advance("2 rounds", dice=[14, 15])
    game.advance("4 days", rests=True, dice=[15, 2, 15, 15])
    assert (game.conditions("ana"), game.progress("ana")) == (set(), {})
    expose(game, "cackle-fever")
    game.advance("1 year")
    expose(game, "cackle-fever", 20)


def test_old_cackle_fever_eases_by_d6s_and_three_failures_bring_madness(game):
    expose(game, "cackle-fever-2014", 9, 1)
    game.advance("1 hour")
    assert not game.view("ana")["afflictions"][0]["contagious"]
    fit = {"token": "ana", "affliction": "srd5/cackle-fever-2014", "call": "a fit"}
    game.do("affliction.call", **fit, dice=[12, 1])
    assert game.view("ana")["afflictions"][0]["contagious"]
    game.advance("1 minute", dice=[1] * 9)
    game.advance("1 week", rests=True, dice=[1, 1, 13, 6, 1, 7, 6, 1, 1])
    assert (game.conditions("ana"), game.progress("ana")) == ({"insane"}, {})


def test_a_success_protects_against_that_carrier_for_a_day(game):
    expose(game, "sight-rot", 1)
    for dice in ([15], [], None, [1]):
        if dice is None:
            game.advance("1 day")
        else:
            game.do("affliction.spread", token="ana", targets=["bo"], dice=dice)
    assert game.conditions("bo") == {"blinded"}


def test_ointment_suppresses_sight_rot_and_72_hours_end_it(game):
    expose(game, "sight-rot", 1)
    for hours, blind in [(25, True), (12, False), (24, True), (11, False)]:
        treat(game, "eye-ointment")
        game.advance(f"{hours} hours", dice=[])
        assert bool(game.conditions("ana")) == blind
    game.advance("1 hour")
    assert game.progress("ana") == {}


def test_old_sight_rot_worsens_with_each_rest_and_lost_sight_takes_magic(game):
    expose(game, "sight-rot-2014", 1)
    game.advance("1 day")
    treat(game, "eye-ointment")
    game.advance("4 days", rests=True, dice=[])
    assert game.conditions("ana") == {"blurred-sight:4"}
    rest(game)
    treat(game, "eye-ointment")
    treat(game, "eye-ointment")
    assert (game.conditions("ana"), game.progress("ana")) == ({"blinded"}, {})
    treat(game, "lesser-restoration")
    assert game.conditions("ana") == set()


def test_recuperation_gives_a_days_advantage(game):
    expose(game, "sewer-plague", 1, 1)
    game.advance("1 day")
    treat(game, "recuperate", 17)
    game.advance("2 days", dice=[1, 1, 1])


@pytest.mark.parametrize(("treatment", "serpent_dice"), [("antitoxin", 1), ("antitoxin-2014", 2)])
def test_antitoxin_gives_advantage_for_an_hour(game, treatment, serpent_dice):
    treat(game, treatment)
    expose(game, "serpent-venom", *[20] * serpent_dice, 1, 1, 1)
    expose(game, "malice", 1, 20)
    game.advance("1 hour")
    expose(game, "malice", 20)


def test_lesser_restoration_ends_one_thing(game):
    expose(game, "malice", 1)
    expose(game, "sewer-plague-2014", 1, 1)
    expose(game, "truth-serum", 1)
    treat(game, "lesser-restoration")
    treat(game, "lesser-restoration")
    game.refused("affliction.treat", token="ana", treatment="lesser-restoration")
    treat(game, "lesser-restoration-2014")
    assert game.progress("ana") == {}


def test_resistance_that_we_give_is_taken_off_before_the_host_sees_the_damage(game):
    expose(game, "burnt-othur-fumes", 1, 1, 1, 1)
    treat(game, "protection-from-poison-2014")
    expose(game, "serpent-venom", 1, 3, 3, 3)
    assert (game.progress("ana"), game.view("ana")["changes"][-1]["amount"]) == ({}, -4)
