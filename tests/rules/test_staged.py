import pytest

from tests.game import Game

STATS = {"fortitude": 5, "will": 5, "level": 3, "medicine": 8, "spellcasting": 8}


@pytest.fixture
def game():
    sheet = {"stats": STATS, "health": {"value": 200, "max": 200}}
    return Game({"id": "ana", "owners": ["pat"], **sheet}, {"id": "bo", **sheet}, players=["pat"])


def expose(game, name, *dice, **fields):
    game.expose("ana", f"staged/{name}", dice=list(dice), **fields)


def treat(game, treatment, *dice, **fields):
    game.do("affliction.treat", token="ana", treatment=treatment, dice=list(dice), **fields)


def stage(game):
    return next((progress["stage"] for progress in game.progress("ana").values()), 0)


def save(game):
    return game.events("save")[-1]


@pytest.mark.parametrize(
    ("bonus", "face", "outcome"),
    [
        (8, 19, "critical-success"),
        (8, 18, "success"),
        (8, 9, "success"),
        (8, 8, "failure"),
        (5, 3, "failure"),
        (5, 2, "critical-failure"),
        (-4, 20, "success"),
        (-13, 20, "failure"),
        (16, 1, "failure"),
        (26, 1, "success"),
        (0, 1, "critical-failure"),
    ],
)
def test_degrees_of_success(game, bonus, face, outcome):
    game.sync({"id": "ana", "stats": {"fortitude": bonus}})
    expose(game, "cellar-crawler", face, *[1] * outcome.endswith("failure"))
    assert save(game)["outcome"] == outcome
    assert stage(game) == {"failure": 1, "critical-failure": 2}.get(outcome, 0)


@pytest.mark.parametrize(("level", "outcome"), [(3, "failure"), (4, "success")])
def test_incapacitation(game, level, outcome):
    game.sync({"id": "ana", "stats": STATS | {"level": level}})
    expose(game, "lullaby-resin", 10)
    assert save(game)["outcome"] == outcome


@pytest.mark.parametrize(
    ("traits", "face", "outcome"),
    [
        (["better-success:fortitude"], 12, "critical-success"),
        (["better-success:fortitude"], 11, "failure"),
        (["better-success:will", "better-success:fortitude-vs-disease"], 12, "success"),
        (["better-critical-failure:fortitude-vs-poison"], 2, "failure"),
        (["better-failure:fortitude", "better-success:fortitude"], 11, "success"),
    ],
)
def test_a_feature_improves_a_degree_of_success_once(game, traits, face, outcome):
    game.sync({"id": "ana", "traits": traits})
    expose(game, "cellar-crawler", face, *[1] * outcome.endswith("failure"))
    assert save(game)["outcome"] == outcome


def test_immunity_to_any_of_its_traits(game):
    game.sync({"id": "ana", "traits": ["immune:sleep"]})
    expose(game, "lullaby-resin")
    assert game.events("unaffected")[0]["detail"] == "immune:sleep"


def test_the_stage_rises_during_the_onset_and_the_maximum_starts_after_it(game):
    expose(game, "dowagers-drops", 10)
    game.advance("19 minutes", dice=[])
    expose(game, "dowagers-drops", 10)
    assert (game.conditions("ana"), game.view("ana", "pat")["afflictions"]) == (set(), [])
    game.advance("1 minute", dice=[8])
    assert (game.health("ana"), game.conditions("ana")) == (192, {"sickened:2"})
    game.advance("8 minutes", dice=[2, 1, 1] * 3)  # No save is made as it ends.
    assert (stage(game), game.conditions("ana")) == (0, {"sickened:3"})


def test_a_second_dose_starts_a_new_interval_at_the_higher_dc(game):
    expose(game, "cellar-crawler", 10, 1)
    game.advance(3)
    expose(game, "cellar-crawler", 10, 1, amount={"dc": 20})
    game.advance(5, dice=[])
    game.advance(1, dice=[15, 1])
    assert (save(game)["target"], stage(game)) == (20, 3)


def test_a_second_exposure_to_a_disease_does_nothing(game):
    expose(game, "millers-rattle", 10)
    expose(game, "millers-rattle")
    assert stage(game) == 1


def test_a_virulent_poison_takes_two_successes_in_a_row(game):
    game.sync({"id": "ana", "stats": {"fortitude": 12}})
    expose(game, "ashvein", 2, 1, 1, 1)
    for face, damage_dice, expected in [(12, 3, 2), (5, 4, 3), (13, 4, 3), (13, 3, 2), (20, 2, 1)]:
        game.advance("1 round", dice=[face, *[1] * damage_dice])
        assert stage(game) == expected


def test_frightened_fades_and_a_written_duration_holds(game):
    expose(game, "gallows-mist", 2, 1, 1)
    assert game.conditions("ana") == {"frightened:3", "fleeing"}
    game.advance("1 round", dice=[20])
    assert (save(game)["modifiers"], stage(game)) == ({"will": 5, "frightened": -3}, 0)
    assert game.conditions("ana") == {"frightened:2"}
    game.advance("2 rounds", dice=[])
    assert (game.conditions("ana"), game.view("ana")["aftereffects"]) == (set(), [])


def test_only_the_worst_status_penalty_counts(game):
    held = [{"id": "sickened", "grade": 2}, {"id": "fatigued"}, {"id": "clumsy", "grade": 3}]
    game.sync({"id": "ana", "conditions": held})
    expose(game, "cellar-crawler", 19)
    assert save(game)["modifiers"] == {"fortitude": 5, "sickened": -2}


def test_drained_and_doomed_fall_with_each_rest_and_notes_go_to_the_gm(game):
    expose(game, "barrow-wasting", 2)
    game.advance("3 days", dice=[*[1] * 4, 16, *[1] * 6, 16])
    assert game.view("ana")["afflictions"][0]["notes"] == ["The victim dies."]
    assert "victim dies" not in str((game.received["pat"], game.snapshot("pat")))
    game.advance("1 day", rests=True, dice=[])
    assert game.conditions("ana") == {"drained:2"}


def test_retching_lowers_sickened_and_a_later_stage_brings_it_back(game):
    expose(game, "fen-shakes", 5, 1)
    game.advance("1 day", dice=[])
    treat(game, "retch", 10)
    assert game.conditions("ana") == {"sickened:1"}
    treat(game, "retch", 11)
    assert (game.conditions("ana"), stage(game)) == (set(), 1)
    game.advance("1 day", dice=[5])
    assert game.conditions("ana") == {"sickened:1", "fatigued"}
    game.do("affliction.cure", token="ana", affliction="staged/fen-shakes")
    assert game.conditions("ana") == set()


def test_a_condition_that_cannot_be_reduced(game):
    expose(game, "dowagers-drops", 10)
    game.advance("20 minutes", dice=[1])
    treat(game, "retch")
    assert game.conditions("ana") == {"sickened:1"}


def test_persistent_damage_ends_on_its_flat_check(game):
    expose(game, "widows-nettle", 2, 1)
    game.advance("1 hour", dice=[20, 4, 14, 3, 15])
    assert (game.health("ana"), game.conditions("ana")) == (192, set())


@pytest.mark.parametrize(
    ("outcome", "wounded", "saves", "stays"),
    [
        ("hit", True, True, False),
        ("critical-hit", False, False, False),
        ("miss", True, False, True),
        ("critical-miss", True, False, False),
    ],
)
def test_the_coating_table(game, outcome, wounded, saves, stays):
    blade = {"token": "bo", "weapon": "blade"}
    game.do("weapon.coat", **blade, affliction="staged/cellar-crawler")
    game.do(
        "weapon.hit", **blade, target="ana", outcome=outcome, wounded=wounded, dice=[20] * saves
    )
    assert bool(game.view("bo")["weapons"]) == stays


def test_holding_breath(game):
    game.sync({"id": "ana", "traits": ["holding-breath"]})
    expose(game, "gallows-mist", 14)
    assert save(game)["outcome"] == "success"


@pytest.mark.parametrize(("face", "bonus"), [(19, 4), (9, 2), (8, None), (1, -2)])
def test_treat_poison_helps_only_the_next_save(game, face, bonus):
    expose(game, "cellar-crawler", 10, 1)
    treat(game, "treat-poison", face, by="bo")
    again = game.refused("affliction.treat", token="ana", treatment="treat-poison")
    assert "next save" in again["message"]
    game.advance("2 rounds", dice=[5, 1, 5, 1])
    assert [s["modifiers"].get("circumstance") for s in game.events("save")] == [bonus, None]


def test_an_antidote_is_two_against_poison_for_six_hours(game):
    treat(game, "lesser-antidote")
    treat(game, "lesser-antidote")
    for entry, total in [("cellar-crawler", 26), ("fen-shakes", 24), ("gallows-mist", 24)]:
        expose(game, entry, 19)
        assert save(game)["total"] == total
    game.advance("6 hours")
    expose(game, "cellar-crawler", 19)
    assert save(game)["total"] == 24


def test_cleansing_lowers_the_stage_once(game):
    expose(game, "millers-rattle", 2)
    game.advance("1 day", dice=[10])
    for _ in range(2):
        treat(game, "cleanse-affliction", by="bo")
        assert stage(game) == 2
    treat(game, "cleanse-affliction", 10, by="bo", rank=3)
    assert stage(game) == 0


@pytest.mark.parametrize(
    ("rank", "face", "removed"),
    [(1, 20, True), (3, 17, True), (2, 17, False), (5, 16, True), (4, 16, False), (10, 2, False)],
)
def test_counteracting_a_rank_4_disease(game, rank, face, removed):
    expose(game, "barrow-wasting", 15)
    treat(game, "counteract", face, by="bo", rank=rank)
    assert (stage(game) == 0) == removed


@pytest.mark.parametrize(("on_sheet", "with_antidote"), [(0, 8), (1, 7), (3, 6)])
def test_a_sheets_bonus_against_poison_counts_and_item_bonuses_do_not_stack(
    game, on_sheet, with_antidote
):
    more = {"fortitude_vs_poison": 1, "fortitude_vs_disease": 9}
    more |= {"fortitude_item_bonus": 1, "fortitude_item_bonus_vs_poison": on_sheet}
    game.do("token.sync", tokens=[{"id": "ana", "stats": STATS | more}])
    expose(game, "cellar-crawler", 19)
    assert save(game)["total"] == 19 + 6
    treat(game, "lesser-antidote")
    expose(game, "cellar-crawler", 19)
    assert save(game)["total"] == 19 + with_antidote


@pytest.mark.parametrize(
    ("held", "medicine", "added"),
    [
        ({}, 15, 2 - 2),
        ({"circumstance_bonus": 1}, 15, 1 - 2),
        ({"circumstance_bonus": 3}, 15, 0 - 2),
        ({"circumstance_bonus": 3}, 1, -2 - 2),
        ({"circumstance_penalty": -1}, 1, -1 - 2),
        ({"circumstance_penalty": -1}, 15, 2 - 2),
        ({"status_penalty": -1}, 15, 2 - 1),
        ({"status_penalty": -3}, 15, 2 - 0),
    ],
)
def test_of_the_sheets_modifier_and_ours_of_one_type_only_the_greater_counts(
    game, held, medicine, added
):
    stats = STATS | {f"fortitude_{name}": amount for name, amount in held.items()}
    sickened = [{"id": "sickened", "grade": 2}]
    expose(game, "cellar-crawler", 10, 1)
    game.do("token.sync", tokens=[{"id": "ana", "stats": stats, "conditions": sickened}])
    treat(game, "treat-poison", medicine, by="bo")
    game.advance("1 round", dice=[20])
    assert save(game)["total"] == 20 + 5 + added
