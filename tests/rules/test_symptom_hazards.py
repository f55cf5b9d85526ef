import pytest

from tests.game import Game, average


@pytest.fixture
def game():
    return Game(average(owners=["pat"]), players=["pat"])


def suffer(game, hazard, amount=None, dice=()):
    fields = {} if amount is None else {"amount": amount}
    game.expose("ana", f"symptom/{hazard}", dice=list(dice), **fields)


def cure(game, hazard):
    game.do("affliction.cure", token="ana", affliction=f"symptom/{hazard}")


def saves(game):
    return [(s["purpose"], s["total"] - s["faces"][0], s["target"]) for s in game.events("save")]


def stats(game):
    return game.view("ana")["stats"]


@pytest.mark.parametrize(
    ("hazard", "amount", "dice", "damage"),
    [
        ("falling", 3, [], [(6, "blunt")]),
        ("dropped-object", {"pounds": 20, "storeys": 5}, [], [(10, "blunt")]),
        ("dropped-object", {"kilograms": 8, "storeys": 5}, [], [(10, "blunt")]),
        ("dropped-object", {"pounds": 9, "storeys": 3}, [], [(2.5, "blunt")]),
        ("skidding", 59, [], [(2, "bladed"), (2, "blunt")]),
        ("skidding", 19, [], []),
        ("skidding", {"spd": 60, "ground": 0.5}, [], [(1.5, "bladed"), (1.5, "blunt")]),
        ("explosion", {"concussion": 3, "shrapnel": "2d6"}, [4, 1], [(3, "blunt"), (5, "bladed")]),
        ("end-damage", 13, [], [(3, "exhaustion")]),
    ],
)
def test_plain_damage(game, hazard, amount, dice, damage):
    suffer(game, hazard, amount, dice)
    assert [(event["amount"], event["type"]) for event in game.events("damage")] == damage
    assert (game.health("ana"), game.progress("ana")) == (30 - sum(n for n, _ in damage), {})


def contraction_penalty(game):
    game.expose("ana", "symptom/dancing-fever")
    penalty = game.events("save")[0]["modifiers"].get("symptoms", 0)
    game.do("history.undo")
    return penalty


def test_a_burn_hurts_and_invites_disease_for_a_week(game):
    suffer(game, "burn", 2, [9, 1])
    assert saves(game) == [("distracting-pain", 10, 20), ("shock", 10, 10)]
    assert (game.health("ana"), game.conditions("ana")) == (28, {"distracting-pain"})
    game.advance("6 days")
    assert contraction_penalty(game) == -10
    game.advance("1 day")
    assert (contraction_penalty(game), game.conditions("ana")) == (0, set())


def test_a_ragged_wound_invites_disease_until_it_is_treated(game):
    suffer(game, "ragged", 3)
    suffer(game, "ragged", 1)
    assert (game.health("ana"), contraction_penalty(game)) == (26, -20)
    game.do("affliction.treat", token="ana", affliction="symptom/ragged", treatment="wound-care")
    assert (game.health("ana"), contraction_penalty(game)) == (26, 0)


def test_a_burn_that_downs_makes_no_saves(game):
    suffer(game, "burn", 30)
    assert game.conditions("ana") == {"down"}


def test_electricity_in_order(game):
    suffer(game, "electricity", 5, [20, 20, 20, 20, 20])
    assert saves(game) == [
        *[("paralysis", 20, 100), ("unconsciousness", 20, 50), ("cardiac-arrest", 10, 25)],
        *[("distracting-pain", 10, 10), ("shock", 10, 5)],
    ]
    assert game.health("ana") == 29
    game.advance("1 round", dice=[])
    assert game.conditions("ana") == {"unconscious"}
    game.advance("9 rounds", dice=[])
    assert game.conditions("ana") == set()


def test_electricity_holds_for_as_long_as_the_current_runs(game):
    suffer(game, "electricity", {"points": 2, "current": 3}, [19, 20, 20])
    game.advance(17)
    assert (game.conditions("ana"), game.health("ana")) == ({"paralysis"}, 30)
    game.advance(1)
    assert game.conditions("ana") == set()


def test_an_incendiary_is_a_burn(game):
    suffer(game, "explosion", {"incendiary": 1, "shrapnel": "1d6"}, [20, 20, 6])
    assert (game.health("ana"), list(game.progress("ana"))) == (23, ["symptom/burn"])


@pytest.mark.parametrize(("points", "grade"), [(0.5, "extremity"), (1, "limb")])
def test_crippling(game, points, grade):
    suffer(game, "crippling", points)
    assert (game.health("ana"), game.conditions("ana")) == (30 - points, {f"crippled:{grade}"})


@pytest.mark.parametrize("hazard", ["cold", "heat"])
def test_the_first_failure_halves_and_each_later_one_bleeds(game, hazard):
    suffer(game, hazard)
    game.advance("2 hours", dice=[10, 9])
    assert (set(stats(game).values()), game.health("ana")) == ({5}, 30)
    game.advance("3 hours", dice=[14, 15, 14])
    assert (set(stats(game).values()), game.health("ana")) == ({5}, 28)
    cure(game, hazard)
    assert (set(stats(game).values()), game.health("ana")) == ({10}, 28)


def test_halving_does_not_stack_and_the_gm_can_set_the_difficulty(game):
    suffer(game, "cold", 25)
    suffer(game, "heat")
    game.advance("1 hour", dice=[1, 1])
    assert (saves(game), stats(game)["agy"]) == ([("cold", 10, 25), ("heat", 5, 20)], 5)


def test_hunger(game):
    suffer(game, "hunger")
    suffer(game, "hunger")
    game.advance("5 days", dice=[])
    assert (game.health("ana"), stats(game)["end"]) == (29, 2)
    suffer(game, "end-damage", 3)  # The pool is capped at the stat.
    assert game.health("ana") == 28


def test_sleep_deprivation(game):
    idle = {"token": "ana", "affliction": "symptom/sleep-deprivation", "call": "idle"}
    suffer(game, "sleep-deprivation")
    game.refused("affliction.call", **idle)
    game.advance("2 days", dice=[1, 1, 1, 1])
    assert [(s[0], s[2]) for s in saves(game)] == [
        *[("hallucinations", 3), ("delusions", 3), ("hallucinations", 6), ("delusions", 6)]
    ]
    assert [stats(game)[name] for name in ("awr", "chm", "inl", "end", "wil")] == [4, 4, 4, 4, 10]
    game.do("affliction.call", **idle, dice=[20])
    assert saves(game) == [("unconsciousness", 4, 30)]
    assert "unconscious" in game.conditions("ana")


def test_suffocation_gives_back_bld_first_even_to_a_token_that_is_down():
    game = Game(average(health=3))

    def state():
        return game.health("ana"), game.view("ana")["reserves"].get("pooled-end", {}).get("value")

    suffer(game, "suffocation")
    game.advance("1 day", rests=True, dice=[])
    assert state() == (0, 0)
    cure(game, "suffocation")
    game.advance("4 rounds", dice=[])
    assert state() == (3, 1)
    suffer(game, "suffocation")
    game.advance("2 rounds", dice=[])
    assert state() == (2, 0)
    cure(game, "suffocation")
    game.advance("11 rounds", dice=[])
    assert (state(), game.view("ana")["aftereffects"]) == ((3, None), [])


@pytest.mark.parametrize(("d100", "later"), [(50, {"cancer", "cataracts"}), (51, set())])
def test_radiation(game, d100, later):
    suffer(game, "radiation", 2)
    game.advance("23 hours", dice=[])
    assert game.view("ana", "pat")["afflictions"] == []
    game.advance("1 hour", dice=[10, 10, d100])
    assert saves(game) == [("vomiting", 10, 20), ("headache", 10, 20)]
    assert game.view("ana")["health"] == {"value": 28, "max": 28}
    assert [stats(game)[name] for name in ("end", "inl", "awr")] == [6, 8, 8]
    assert (game.events("roll", "pat"), game.view("ana", "pat")["aftereffects"]) == ([], [])
    cure(game, "radiation")
    game.advance("1 year", dice=[])
    assert game.conditions("ana") == later


def test_undo_gives_back_maximum_health(game):
    suffer(game, "radiation", 2)
    game.advance("1 day")
    game.do("history.undo")
    assert game.view("ana")["health"] == {"value": 30, "max": 30}


@pytest.mark.parametrize(
    ("hazard", "fields", "message"),
    [
        ("falling", {}, "needs an amount of storeys"),
        ("falling", {"amount": 0}, "more than 0"),
        ("falling", {"amount": {"stories": 2}}, "Did you mean 'storeys'?"),
        ("falling", {"amount": {"storeys": "1d6"}}, "Expected a number"),
        ("falling", {"amount": 1, "doses": 2}, "no doses"),
        ("dropped-object", {"amount": 3}, "Expected named numbers"),
        ("explosion", {"amount": {"shrapnel": "2d"}}, "Expected a sum"),
        ("thirst", {"amount": 3}, "takes no amount"),
    ],
)
def test_a_bad_amount(game, hazard, fields, message):
    error = game.refused("affliction.expose", token="ana", affliction=f"symptom/{hazard}", **fields)
    assert message in error["message"]
