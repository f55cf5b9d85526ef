import json

import pytest

from tests.game import Game, human

GAS, ARSENIC = "recovery/tear-gas", "recovery/arsenic"
SLY = {"wits": 3, "larceny": 2, "perception": 1}


def at(x, y=0):
    return {"x": x, "y": y}


@pytest.fixture
def game():
    ana = human(owners=["pat"], position=at(0), stats=SLY)
    bo = human("bo", owners=["sam"], position=at(1), stats=SLY)
    return Game(ana, bo, human("cy", position=at(9), stats=SLY), players=["pat", "sam"])


def give(game, entry, count=1):
    game.do("dose.give", token="ana", affliction=entry, count=count)


def rolled(game):
    return [save["token"] for save in game.events("save")]


@pytest.mark.parametrize(
    ("entry", "vector", "trait", "stopped"),
    [
        ("tear-gas", None, "gas-mask", True),
        ("tear-gas", None, "breathless", True),
        ("chloroform", "vapour", "gas-mask", True),
        ("cyanide", "gas", "gas-mask", True),
        ("cyanide", "consumed", "gas-mask", False),
        ("cyanide", None, "gas-mask", False),
        ("curare", "injected", "armoured", False),
        ("poison-dart-frog", "contact", "gloved", True),
    ],
)
def test_what_stops_each_vector(game, entry, vector, trait, stopped):
    game.sync({"id": "bo", "traits": [trait]})
    game.expose("bo", f"recovery/{entry}", **({"vector": vector} if vector else {}))
    assert rolled(game) == ([] if stopped else ["bo"])


def test_a_dart_that_misses_spends_its_dose(game):
    give(game, "recovery/curare")
    game.do("affliction.expose", "pat", token="bo", affliction="recovery/curare", missed=True)
    assert (game.view("ana")["doses"], game.events("save")) == ([], [])
    assert (game.events("note", "pat")[0]["note"], game.events(viewer="sam")) == ("missed", [])


def test_a_players_spell_waits_for_the_gm(game):
    game.sync({"id": "ana", "stats": {"con_save": 0}})
    game.expose("ana", "srd5/malice", dice=[1])
    assert game.do("affliction.treat", "pat", token="ana", treatment="heal")["waiting"]
    assert "blinded" in game.conditions("ana")
    game.do("approval.answer", approval=game.snapshot()["table"]["approvals"][0]["id"], allow=True)
    assert game.conditions("ana") == set()


def test_a_cloud_exposes_those_inside_then_each_turn_until_it_clears(game):
    game.do("cloud.place", affliction=GAS, position=at(0), radius=1, lasts="3 rounds", dice=[20, 2])
    game.advance("1 round", dice=[2, 20])  # Bo has it, and rolls only to recover.
    assert [(s["token"], s["purpose"]) for s in game.events("save")] == [
        *[("bo", "recovery"), ("ana", "exposure")]
    ]
    game.advance("1 hour", dice=[20, 20, 20])
    assert (game.snapshot()["table"]["clouds"], game.events("cloud")[0]["time"]) == ([], 18)


def test_a_cloud_exposes_once_for_each_entry(game):
    game.do("cloud.place", affliction=GAS, position=at(5), radius=2, dice=[])
    for x, dice in [(7, [20]), (6, []), (8, []), (7, [20])]:
        game.do("token.move", token="cy", position=at(x), dice=dice)
    game.sync(
        {"id": "ana", "position": at(3)}, {"id": "bo", "position": at(4), "traits": ["gas-mask"]}
    )
    assert rolled(game) == ["ana"]


def test_undo_takes_back_the_gas_and_leaves_the_move(game):
    game.do("cloud.place", affliction=GAS, position=at(5), radius=2)
    game.do("token.move", token="cy", position=at(5), dice=[2])
    game.do("history.undo")
    assert (game.conditions("cy"), game.view("cy")["position"]) == (set(), at(5))
    game.advance("1 round", dice=[20])


def test_an_unarmed_cloud_is_unseen_and_harmless_until_it_is_armed(game):
    trap = {"cloud": "trap", "affliction": GAS, "position": at(0), "radius": 0, "lasts": None}
    seq = game.snapshot("pat")["seq"]
    game.do("cloud.place", **trap, armed=False, dice=[])
    assert game.snapshot("pat")["seq"] == seq
    game.advance("1 year", dice=[])
    game.do("cloud.place", **trap, dice=[20])
    assert game.snapshot("pat")["table"]["clouds"] == [
        {"id": "trap", "position": at(0), "radius": 0}
    ]
    game.sync({"id": "ana", "traits": ["gas-mask"]})
    game.advance("20 years", dice=[])
    game.do("cloud.remove", cloud="trap")
    assert game.snapshot()["table"]["clouds"] == []


def test_a_player_throws_a_gas_that_they_hold(game):
    throw = {"affliction": GAS, "position": at(9), "radius": 1}
    game.refused("cloud.place", "pat", **throw)
    give(game, GAS)
    game.refused("cloud.place", "pat", **throw | {"radius": 50})
    game.do("cloud.place", "pat", **throw)
    assert (rolled(game), game.view("ana")["doses"]) == (["cy"], [])
    assert "not a gas" in game.refused("cloud.place", **throw | {"affliction": ARSENIC})["message"]


def test_food_dosed_in_private_takes_no_roll_and_exposes_in_secret_when_eaten(game):
    give(game, "recovery/rat-poison", 2)
    stew = {"token": "ana", "bait": "Stew"}
    seq = game.snapshot("sam")["seq"]
    game.do("bait.prepare", "pat", **stew, affliction="recovery/rat-poison", doses=2)
    assert game.view("ana", "pat")["baits"][0]["doses"] == 2
    game.do("bait.serve", **stew, target="bo", dice=[20, 2])
    assert (list(game.progress("bo")), game.view("ana")["baits"]) == (["recovery/rat-poison"], [])
    assert game.snapshot("sam")["seq"] == seq
    assert game.refused("bait.serve", **stew, target="bo")["code"] == "not-found"


@pytest.mark.parametrize(("face", "noticed"), [(11, False), (12, True)])
def test_a_witness_must_beat_the_poisoner(game, face, noticed):
    wine = {"token": "ana", "bait": "Wine", "affliction": ARSENIC}
    game.do("bait.prepare", **wine, witnesses=["bo", "cy"], dice=[10, face, 1])
    assert [event["kind"] for event in game.events(viewer="sam")] == ["noticed"] * noticed
    assert "rsenic" not in json.dumps(game.received["sam"])


@pytest.mark.parametrize(
    ("traits", "grip", "exposed"),
    [([], False, True), (["gloved"], False, False), ([], True, False)],
)
def test_a_careless_poisoner_is_exposed_by_the_gift(game, traits, grip, exposed):
    game.sync({"id": "ana", "traits": traits})
    gift = {"token": "ana", "bait": "Ring", "affliction": "recovery/poison-dart-frog"}
    game.do("bait.prepare", **gift, clean_grip=grip)
    assert rolled(game) == ["ana"] * exposed
    game.do("bait.serve", token="ana", bait="Ring", target="bo")
    assert rolled(game) == ["bo"]


def test_a_gas_cannot_go_in_a_drink(game):
    error = game.refused("bait.prepare", token="ana", bait="Wine", affliction=GAS)
    assert "can't be put in food" in error["message"]


def ask(game):
    give(game, ARSENIC)
    assert game.do("affliction.expose", "pat", token="bo", affliction=ARSENIC)["waiting"]
    return game.snapshot()["table"]["approvals"][0]["id"]


def test_a_restricted_poison_waits_for_the_gm(game):
    approval = ask(game)
    assert (game.view("ana")["doses"][0]["count"], game.events("save")) == (1, [])
    assert (game.snapshot("sam")["table"]["approvals"], game.events(viewer="sam")) == ([], [])
    game.refused("approval.answer", "pat", approval=approval, allow=True)
    game.refused("approval.answer", "sam", approval=approval, allow=False)
    game.restart()
    game.do("approval.answer", approval=approval, allow=True, dice=[2])
    assert (game.view("ana")["doses"], list(game.progress("bo"))) == ([], [ARSENIC])


@pytest.mark.parametrize("viewer", ["", "pat"])
def test_a_request_that_is_denied_or_withdrawn_spends_nothing(game, viewer):
    game.do("approval.answer", viewer, approval=ask(game), allow=False)
    assert (len(game.view("ana")["doses"]), game.snapshot()["table"]["approvals"]) == (1, [])


@pytest.mark.parametrize(("removed", "left"), [("ana", 0), ("bo", 0), ("passer-by", 1)])
def test_a_request_goes_with_its_giver_or_its_target(game, removed, left):
    game.sync({"id": "passer-by"})
    approval = ask(game)
    game.do("token.remove", token=removed)
    assert len(game.snapshot("pat")["table"]["approvals"]) == left
    game.do("history.undo")
    game.do("approval.answer", approval=approval, allow=True, dice=[2])
    assert list(game.progress("bo")) == [ARSENIC]


def test_a_request_that_could_never_work_is_refused_at_once(game):
    give(game, ARSENIC)
    game.refused("weapon.coat", "pat", token="ana", weapon="dagger", affliction=ARSENIC)


def test_a_player_spends_a_remedy_whether_or_not_it_helps(game):
    antidote = {"token": "ana", "treatment": "antidote"}
    assert "holds no Antidote" in game.refused("affliction.treat", "pat", **antidote)["message"]
    game.do("dose.give", **antidote)
    game.do("affliction.treat", "pat", **antidote)
    assert game.view("ana")["remedies"] == []


def test_a_player_helps_only_a_neighbour_and_not_while_down(game):
    help = {"treatment": "medical-help", "by": "ana"}
    game.do("affliction.treat", "pat", token="bo", **help)
    assert "next to" in game.refused("affliction.treat", "pat", token="cy", **help)["message"]
    game.sync({"id": "ana", "health": {"value": 0, "max": 9}})
    assert "is down" in game.refused("affliction.treat", "pat", token="bo", **help)["message"]


def test_a_vampire_gets_its_preys_drug_for_the_time_left(game):
    assert "not a vampire" in game.refused("token.feed", token="ana", target="bo")["message"]
    game.sync({"id": "ana", "traits": ["vampire"]})
    game.expose("bo", "recovery/opium", dice=[1])
    game.expose("bo", "recovery/curare", dice=[20])
    game.advance("3 hours")
    game.do("token.feed", "pat", token="ana", target="bo")
    game.advance("59 minutes", dice=[])
    assert game.conditions("ana") == {"high-narcotic", "forgetful"}
    game.advance("1 minute", dice=[])
    assert game.conditions("ana") == set()


def test_the_gm_exposes_everyone_near_a_carrier(game):
    assert "nothing contagious" in game.refused("affliction.spread", token="ana")["message"]
    game.sync({"id": "ana", "traits": ["undead"]}, {"id": "post", "position": at(0, 1)})
    game.expose("ana", "recovery/malaria", dice=[2])
    assert game.view("ana")["afflictions"][0]["contagious"]
    game.do("affliction.spread", token="ana", dice=[2])
    assert (list(game.progress("bo")), game.events(viewer="sam")) == (["recovery/malaria"], [])
    assert game.events("unaffected")[0]["reason"] == "missing-stat"
    game.do("affliction.spread", token="ana", within=9, dice=[2])
    assert rolled(game) == ["cy"]
