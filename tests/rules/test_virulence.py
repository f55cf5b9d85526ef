import pytest

from tests.game import Game

VIPER, SLOW, HEIR = "virulence/viper", "virulence/slow-poison", "virulence/heirs-patience"
STATS = {"constitution": 7, "cleverness": 5, "first_aid": 2}


@pytest.fixture
def game():
    ana = {"id": "ana", "stats": STATS, "health": {"value": 20, "max": 20}, "owners": ["pat"]}
    medic = {"id": "medic", "stats": {"cleverness": 6, "first_aid": 6}, "owners": ["sam"]}
    return Game(ana, medic, players=["pat", "sam"])


def wounds(game):
    return game.view("ana")["wounds"]


def aid(entry=VIPER, **fields):
    return {"token": "ana", "affliction": entry, "treatment": "first-aid", **fields}


@pytest.mark.parametrize(
    ("face", "wound"), [(1, "scratch"), (10, "light"), (11, "serious"), (20, "mortal")]
)
def test_each_result_shifts_the_wound(game, face, wound):
    game.expose("ana", VIPER, dice=[])
    assert game.conditions("ana") == set()
    game.advance("10 minutes", dice=[face])
    assert (wounds(game), game.health("ana")) == ({wound: 1}, 20)
    assert game.conditions("ana") == {"poisoned"} | ({"down"} if wound == "mortal" else set())


def test_a_1_and_a_20_are_critical_whatever_the_mastery(game):
    for constitution, face, outcome in [(-9, 1, "critical-success"), (99, 20, "critical-failure")]:
        game.sync({"id": "ana", "stats": {"constitution": constitution}})
        game.expose("ana", SLOW)
        game.advance("2 hours", dice=[face])
        assert game.events("save")[0]["outcome"] == outcome
        game.do("history.undo")
        game.do("history.undo")


def test_full_boxes_send_a_wound_up_and_courses_share_them(game):
    game.do("table.configure", settings={"virulence.scratch_boxes": 1, "virulence.light_boxes": 1})
    for _ in range(3):
        game.expose("ana", VIPER)
    game.advance("10 minutes", dice=[1, 1, 1])
    assert wounds(game) == {"scratch": 1, "light": 1, "serious": 1}


def test_a_table_can_turn_wounds_into_damage(game):
    game.do("table.configure", settings={"virulence.light_damage": 3})
    game.expose("ana", VIPER)
    game.advance("20 minutes", dice=[5, 1])
    assert game.health("ana") == 17


def test_a_mortal_wound_stops_the_rolls_and_never_heals(game):
    game.expose("ana", VIPER)
    game.advance("1 year", dice=[20])
    assert game.conditions("ana") == {"down", "poisoned"}
    assert game.progress("ana")[VIPER]["rolls_left"] == 5


@pytest.mark.parametrize(
    ("entry", "virulence"),
    [(VIPER, 18), ("virulence/tasters-root", 18), ("virulence/reef-cone", 20)],
)
def test_each_dose_past_the_first_adds_virulence(game, entry, virulence):
    game.expose("ana", entry, doses=3)
    assert game.progress("ana")[entry]["virulence"] == virulence


@pytest.mark.parametrize(
    ("entry", "traits", "minutes"),
    [(VIPER, ["resting"], 20), (VIPER, ["exerting"], 5), (VIPER, [], 10), (SLOW, ["resting"], 120)],
)
def test_activity_changes_only_the_first_time_of_a_blood_borne_poison(game, entry, traits, minutes):
    game.sync({"id": "ana", "traits": traits})
    game.expose("ana", entry)
    assert game.do("clock.advance", until="next-save", dice=[1])["time"] == minutes * 60
    later = game.do("clock.advance", until="next-save", dice=[1])["time"] - minutes * 60
    assert later == (600 if entry == VIPER else 7200)


@pytest.mark.parametrize(
    ("face", "damage"), [(1, None), (12, "light"), (13, "serious"), (20, "mortal")]
)
def test_first_aid_by_a_helper(game, face, damage):
    game.expose("ana", SLOW)
    game.do("affliction.treat", **aid(SLOW, by="medic", dice=[face]))
    assert game.events("save")[0]["by"] == "medic"
    assert game.progress("ana").get(SLOW, {}).get("damage") == damage
    if face == 13:
        game.do("affliction.treat", **aid(SLOW, dice=[19]))
    elif damage:
        assert "no tries" in game.refused("affliction.treat", **aid(SLOW))["message"]


def test_one_try_for_each_ten_minutes_and_none_after_the_first_roll(game):
    game.expose("ana", "virulence/tasters-root")
    for _ in range(3):
        game.do("affliction.treat", **aid("virulence/tasters-root", dice=[19]))
    game.refused("affliction.treat", **aid("virulence/tasters-root"))
    game.expose("ana", VIPER)
    game.advance("10 minutes", dice=[1])
    assert "too late" in game.refused("affliction.treat", **aid())["message"]


def test_a_success_identifies_the_poison(game):
    game.expose("ana", VIPER, secret=True)
    game.do("affliction.treat", **aid(by="medic", dice=[5]))
    for user in ("pat", "sam"):
        assert game.view("ana", user)["afflictions"][0]["entry"] == VIPER


@pytest.mark.parametrize(
    ("changes", "field", "value"), [("duration", "rolls_left", 5), ("virulence", "virulence", 12)]
)
def test_the_gm_may_have_first_aid_change_something_else(game, changes, field, value):
    game.expose("ana", VIPER)
    game.do("affliction.treat", **aid(changes=changes, dice=[5]))
    unchanged = {"rolls_left": 6, "virulence": 14, "damage": "serious"}
    assert game.progress("ana")[VIPER] == unchanged | {field: value}


def test_a_helper_without_the_skill_is_refused(game):
    game.sync({"id": "medic", "stats": {"cleverness": 6}})
    game.expose("ana", VIPER)
    assert "'first_aid'" in game.refused("affliction.treat", **aid(by="medic"))["message"]


@pytest.mark.parametrize(
    ("entry", "treatment", "field", "value"),
    [
        (SLOW, "antidote", "damage", "light"),
        (VIPER, "antivenom", "virulence", 8),
        ("virulence/tasters-root", "antidote", "rolls_left", 1),
    ],
)
def test_later_treatment(game, entry, treatment, field, value):
    game.expose("ana", entry)
    game.do("affliction.treat", **aid(entry, treatment=treatment, dice=[]))
    assert game.progress("ana")[entry][field] == value
    game.refused("affliction.treat", **aid(entry, treatment=treatment))


def test_convalescence_heals_the_lightest_wound_each_period(game):
    game.expose("ana", SLOW)
    game.advance("6 hours", dice=[15, 1, 14])
    assert (game.conditions("ana"), game.progress("ana")[SLOW]["rolls_left"]) == (set(), 0)
    game.advance("4 hours", dice=[15, 14])
    assert wounds(game) == {"light": 1, "serious": 1}
    game.advance("1 day", dice=[2, 2])
    assert (wounds(game), game.progress("ana")) == ({}, {})


def test_with_no_wounds_it_ends_at_the_last_roll(game):
    game.expose("ana", "virulence/hornet")
    game.advance("4 minutes", dice=[2, 2])
    assert game.progress("ana") == {}


def test_a_cure_leaves_the_wounds_and_a_second_closes_them(game):
    game.expose("ana", VIPER)
    game.advance("10 minutes", dice=[20])
    game.do("affliction.cure", token="ana", affliction=VIPER)
    assert (wounds(game), game.conditions("ana"), game.progress("ana")) == (
        {"mortal": 1},
        {"down"},
        {},
    )
    game.do("affliction.cure", token="ana", affliction=VIPER)
    assert (wounds(game), game.conditions("ana")) == ({}, set())


@pytest.mark.parametrize(
    ("name", "series"),
    [
        ("hornet", [4, 6, 8]),
        ("weeping-pollen", [2, 3, 4]),
        ("tasters-root", [12, 11, 10]),
        ("sleepers-sponge", [8, 6, 4, 2, 0, 0]),
    ],
)
def test_earlier_exposures_count_however_long_ago(game, name, series):
    for virulence in series:
        game.expose("ana", f"virulence/{name}")
        assert game.progress("ana")[f"virulence/{name}"]["virulence"] == virulence
        game.do("affliction.cure", token="ana", affliction=f"virulence/{name}")
        game.advance("5 years")


def test_cumulative_doses_share_one_schedule_and_count_as_they_run_out(game):
    game.expose("ana", HEIR, doses=2)
    game.advance("3 days")
    game.expose("ana", HEIR)
    assert game.progress("ana")[HEIR]["virulence"] == 9
    game.advance("67 days", dice=[1] * 10)
    assert {save["modifiers"]["virulence"] for save in game.events("save")} == {-9}
    assert (game.progress("ana")[HEIR]["virulence"], game.conditions("ana")) == (3, set())
    game.advance("3 days", dice=[])
    assert game.progress("ana") == {}


def test_a_cumulative_poison_can_be_treated_and_can_start_again_in_convalescence(game):
    game.expose("ana", HEIR, doses=2)
    game.advance("1 week", dice=[19])
    game.do("affliction.treat", **aid(HEIR, treatment="antidote"))
    assert (game.progress("ana")[HEIR]["rolls_left"], wounds(game)) == (0, {"light": 1})
    game.expose("ana", HEIR)
    assert (game.progress("ana")[HEIR]["rolls_left"], wounds(game)) == (10, {"light": 1})
