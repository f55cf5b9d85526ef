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
