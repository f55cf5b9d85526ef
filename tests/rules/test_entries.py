"""What an author writes is acted on or refused, and never ignored."""

import pytest

from tests.game import Game, human


@pytest.mark.parametrize(
    ("parent", "field", "value", "message"),
    [
        ("staged/ashvein", "lasts", "1 hour", "Did you mean 'max_duration'?"),
        ("staged/ashvein", "item_bonus", {"will-poison": 1}, "only for a remedy"),
        ("srd5/malice", "gives", ["resting"], "means nothing for a poison"),
    ],
)
def test_a_remedys_field_on_an_affliction_is_a_fault(parent, field, value, message):
    entry = {"id": f"{parent}-2", "extends": parent, field: value}
    (fault,) = Game().do("entry.check", entry=entry)["faults"]
    assert message in fault["message"]


@pytest.mark.parametrize(
    ("parent", "vector"), [("recovery/curare", "injury"), ("srd5/malice", "injected")]
)
def test_either_word_for_a_wound_coats_a_weapon(parent, vector):
    game = Game(human())
    game.do("entry.save", entry={"id": f"{parent}-2", "extends": parent, "vectors": [vector]})
    game.do("weapon.coat", token="ana", weapon="dagger", affliction=f"{parent}-2")
    assert game.view("ana")["weapons"][0]["coating"]["entry"] == f"{parent}-2"


def faults(parent, **fields):
    entry = {"id": f"{parent}-2", "extends": parent, **fields}
    return [fault["message"] for fault in Game().do("entry.check", entry=entry)["faults"]]


def hazard(*lines):
    return {"parent": "symptom/falling", "symptoms": list(lines)}


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        (
            {"parent": "srd5/malice", "lasts": "one hour"},
            "in figures, dice or a stat, but got 'one'",
        ),
        ({"parent": "srd5/malice", "lasts": "until cured"}, "a number and a unit"),
        ({"parent": "srd5/malice", "lasts": "1d4"}, "dice and a unit"),
        ({"parent": "srd5/malice", "damage": "2d6 + con"}, "Its stats are con_save."),
        ({"parent": "recovery/liquor", "lasts": "8 - stamna hours"}, "Did you mean 'stamina'?"),
        ({"parent": "staged/ashvein", "stages": [{"duration": "two rounds"}]}, "got 'two'"),
        ({"parent": "srd5/serpent-venom", "lasts": "1 hour"}, "Nothing would last"),
        ({"parent": "srd5/antitoxin", "damage": "1d6"}, "means nothing for a remedy"),
        ({"parent": "srd5/antitoxin", "gives": ["save-bonus:two"]}, "up to 9 dice"),
        ({"parent": "staged/lesser-antidote", "dc": 12}, "means nothing for a remedy"),
        (hazard({"suffocates": True}), "a hazard with 'every'"),
        (hazard({"expose": "symptom/hunger", "amount": 1}), "must take just one"),
        (hazard({"expose": "recovery/curare", "amount": 1}), "Expected a hazard"),
    ],
)
def test_what_would_fail_or_do_nothing_in_play_is_a_fault(fields, message):
    (fault,) = faults(**fields)
    assert message in fault


def test_a_rule_set_tells_all_that_it_finds_at_once():
    lines = [{"symptom": "vomit", "difficulty": "2 x"}, {"damage": "depth", "conditions": ["fevr"]}]
    found = faults(
        "symptom/wound-infection", every=6, after=6, symptoms=lines, routes=None, speed=None
    )
    assert sorted(fault.partition(":")[0] for fault in found) == [
        *("after", "conditions", "damage", "difficulty", "every", "routes", "speed", "symptom")
    ]


@pytest.mark.parametrize(("test", "lost"), [(">", 0), (">=", 1), ("==", 1), ("<=", 1), ("<", 0)])
def test_a_line_can_compare_in_every_way(test, lost):
    game = Game(human(health=9))
    line = {"when": f"storeys {test} 2", "damage": 1}
    game.do(
        "entry.save", entry={"id": "symptom/x", "extends": "symptom/falling", "symptoms": [line]}
    )
    game.expose("ana", "symptom/x", amount=2)
    assert game.health("ana") == 9 - lost


def test_a_blurring_disease_allows_one_recuperation_a_day():
    game = Game(human(stats={"con_save": 0}))
    game.do("entry.save", entry={"id": "srd5/x", "extends": "srd5/sight-rot-2014", "edition": None})
    game.expose("ana", "srd5/x", dice=[1])
    rest = {"token": "ana", "affliction": "srd5/x", "treatment": "recuperate", "dice": [20]}
    game.do("affliction.treat", **rest)
    assert "already" in game.refused("affliction.treat", **rest)["message"]


def test_the_log_gives_recurring_damage_as_it_was_rolled():
    game = Game(human(health=50, stats={"con_save": 0}))
    entry = {"id": "srd5/x", "extends": "srd5/potion-of-poison-2014", "recurring": "2d6 + 1d4 + 2"}
    game.do("entry.save", entry=entry | {"damage_first": None})
    game.expose("ana", "srd5/x", dice=[1])
    game.advance("2 rounds", dice=[1, 1, 1, 20, 6, 4, 1])
    rolls = [(roll["formula"], roll["total"]) for roll in game.events("roll")]
    assert rolls == [("2d6+1d4+2", 5), ("1d6+1d4+2", 12)]


@pytest.mark.parametrize("face", [1, 4])
def test_a_duration_with_a_die_and_a_bonus_is_rolled(face):
    game = Game(human(stats={"con_save": 0}))
    game.do(
        "entry.save", entry={"id": "srd5/x", "extends": "srd5/malice", "lasts": "1d4+1 minutes"}
    )
    game.expose("ana", "srd5/x", dice=[1, face])
    assert game.view("ana")["afflictions"][0]["ends"] == (face + 1) * 60


@pytest.mark.parametrize(("immunity", "lost"), [("acid", 0), ("fire", 5)])
def test_immunity_to_a_poisons_type_of_damage_leaves_its_conditions(immunity, lost):
    game = Game(human(stats={"con_save": 0}, traits=[f"immune:{immunity}"]))
    entry = {"id": "srd5/x", "extends": "srd5/assassins-blood", "damage_type": "acid"}
    game.do("entry.save", entry=entry)
    game.expose("ana", "srd5/x", dice=[1, 5])
    assert (game.health("ana"), game.conditions("ana")) == (20 - lost, {"poisoned"})
