import pytest

from tests.game import Game, human

DAGGER = {"token": "rogue", "weapon": "dagger"}
VENOM = "recovery/rattlesnake"


@pytest.fixture
def game():
    rogue = human("rogue", owners=["pat"], weapons=[{"id": "dagger", "name": "Dagger"}])
    return Game(rogue, human("guard"), players=["pat", "sam"])


def coating(game):
    return game.view("rogue")["weapons"][0].get("coating")


def test_a_miss_keeps_the_coating_and_each_hit_spends_a_charge(game):
    game.do("weapon.coat", **DAGGER, affliction=VENOM, hits=2)
    game.do("weapon.hit", **DAGGER, target="guard", outcome="miss", dice=[])
    game.do("weapon.hit", **DAGGER, target="guard", dice=[20])
    assert coating(game)["hits"] == 1
    game.do("weapon.hit", **DAGGER, target="guard", dice=[2])
    assert (coating(game), list(game.progress("guard"))) == (None, [VENOM])


@pytest.mark.parametrize(
    ("traits", "wounded", "reason"), [(["armoured"], True, "trait"), ([], False, "no-wound")]
)
def test_a_hit_that_does_not_get_through_spends_the_coating(game, traits, wounded, reason):
    game.sync({"id": "guard", "traits": traits})
    game.do("weapon.coat", **DAGGER, affliction=VENOM)
    game.do("weapon.hit", **DAGGER, target="guard", wounded=wounded, dice=[])
    assert (coating(game), game.events("unaffected")[0]["reason"]) == (None, reason)


def test_a_creatures_own_venom_passes_armour_and_never_runs_out(game):
    game.sync({"id": "guard", "traits": ["armoured"]})
    game.do("weapon.coat", **DAGGER, affliction="recovery/rabies", natural=True)
    game.do("weapon.wipe", "pat", **DAGGER)
    game.do("weapon.hit", **DAGGER, target="guard", dice=[20])
    game.do("weapon.hit", **DAGGER, target="guard", dice=[2])
    assert list(game.progress("guard")) == ["recovery/rabies"]


@pytest.mark.parametrize("entry", ["tear-gas", "arsenic", "opium", "malaria"])
def test_a_blade_takes_only_contact_and_injected_poisons(game, entry):
    error = game.refused("weapon.coat", **DAGGER, affliction=f"recovery/{entry}")
    assert "can't go on a weapon" in error["message"]


def test_a_second_coating_replaces_the_first_and_wiping_removes_it(game):
    game.do("weapon.coat", **DAGGER, affliction=VENOM)
    game.do("weapon.coat", **DAGGER, affliction="recovery/curare")
    assert coating(game)["entry"] == "recovery/curare"
    game.do("weapon.wipe", "pat", **DAGGER)
    assert coating(game) is None


def test_a_coating_goes_with_its_weapon(game):
    game.do("weapon.coat", **DAGGER, affliction=VENOM)
    game.sync({"id": "rogue", "weapons": []})
    assert game.view("rogue")["weapons"] == []
    game.do("weapon.hit", **DAGGER, target="guard", dice=[])


def test_a_player_coats_with_a_dose_that_their_token_holds(game):
    assert game.refused("weapon.coat", "pat", **DAGGER, affliction=VENOM)["code"] == "forbidden"
    game.do("dose.give", token="rogue", affliction=VENOM)
    assert game.refused("weapon.coat", "sam", **DAGGER, affliction=VENOM)["path"] == "/token"
    for field in [{"hits": 5}, {"natural": True}, {"secret": True}, {"dice": []}, {"as": "sam"}]:
        error = game.refused("weapon.coat", "pat", **DAGGER, affliction=VENOM, **field)
        assert (error["code"], error["path"]) == ("forbidden", f"/{next(iter(field))}")
    game.do("weapon.coat", "pat", **DAGGER, affliction=VENOM)
    assert (coating(game)["entry"], game.view("rogue")["doses"]) == (VENOM, [])


def test_a_player_exposes_only_with_doses_held(game):
    drink = {"token": "guard", "affliction": "recovery/liquor"}
    game.do("dose.give", token="rogue", affliction="recovery/liquor", count=3)
    assert (
        "only 3 of the 4" in game.refused("affliction.expose", "pat", **drink, doses=4)["message"]
    )
    assert game.refused("affliction.expose", "sam", **drink, by="rogue")["code"] == "forbidden"
    game.do("affliction.expose", "pat", **drink, doses=2)
    assert game.view("rogue")["doses"][0]["count"] == 1
    assert [event["doses"] for event in game.events("exposed", "pat")] == [2]
    assert game.events("save", "pat") == []


def test_the_gm_can_act_as_a_player(game):
    assert game.refused("clock.advance", by=6, **{"as": "pat"})["code"] == "forbidden"
    assert game.do("token.inspect", token="guard", **{"as": "pat"})["token"] == game.view(
        "guard", "pat"
    )


@pytest.mark.parametrize(
    ("fields", "on_a_blade", "on_arrows"),
    [({}, 1, 1), ({"hits": 2}, 2, 2), ({"hits": 2, "ammunition": 7}, 2, 7)],
)
def test_the_entry_says_how_many_charges_a_dose_gives(game, fields, on_a_blade, on_arrows):
    game.do("entry.save", entry={"id": "recovery/asp", "extends": VENOM, **fields})
    for ammunition, charges in [(False, on_a_blade), (True, on_arrows)]:
        game.do("weapon.coat", **DAGGER, affliction="recovery/asp", ammunition=ammunition)
        assert coating(game)["hits"] == charges
