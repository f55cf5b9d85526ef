"""What an affliction's card says of its next step, and the words of a hazard's stat block."""

import pytest

from tests.game import Game, built_in
from vtt_bridge.server.sample import TOKENS

ROGUE = TOKENS[0] | {"owners": ["sam"], "health": {"value": 90, "max": 90}}


def card(entry, wait, dice, **fields):
    game = Game(ROGUE, players=["sam"])
    game.do("affliction.expose", token="rogue", affliction=entry, dice=dice, **fields)
    game.do("clock.advance", by=wait)
    (case,) = game.do("token.inspect", "sam", token="rogue")["token"]["afflictions"]
    return case


@pytest.mark.parametrize(
    ("entry", "dice", "stakes"),
    [
        (
            "recovery/chloroform",
            [2],
            {"save": "Stamina + Resolve against 14"},
        ),
        (
            "srd5/pale-tincture",
            [2, 1],
            {"save": "Constitution DC 16", "failure": "1d6 damage"},
        ),
        (
            "staged/widows-nettle",
            [12, 1],
            {"save": "Fortitude DC 20", "stage-damage": "1d6 poison"},
        ),
        (
            "symptom/dancing-fever",
            [1, 20, 20],
            {
                "save": "END against 20",
                "success": "it halts",
                "failure": "it rises a level, and costs 0.5 BLD",
            },
        ),
    ],
)
def test_an_owner_is_told_what_hangs_on_the_next_save(entry, dice, stakes):
    assert card(entry, 0, dice)["stakes"] == stakes


def test_a_card_says_what_makes_its_save_harder():
    game = Game(ROGUE | {"conditions": [{"id": "weakened-immunity"}]}, players=["sam"])
    game.expose("rogue", "recovery/chloroform", dice=[2])
    game.expose("rogue", "srd5/pale-tincture", dice=[2, 1])
    harder, untouched = (case["stakes"] for case in game.view("rogue", "sam")["afflictions"])
    assert harder["hindrance"] == "+2 for weakened immunity"
    assert "hindrance" not in untouched


def test_two_conditions_of_one_name_both_make_a_save_harder():
    game = Game(ROGUE)
    frail = {"name": "Frail", "icon": "bone", "meaning": "Weak."}
    both = [frail | {"id": f"frail-{n}", "difficulty": {"poison": n}} for n in (1, 2)]
    game.do("pack.register", pack="frailty", content={"conditions": both})
    game.sync({"id": "rogue", "conditions": [{"id": one["id"]} for one in both]})
    game.expose("rogue", "recovery/chloroform", dice=[2])
    assert game.events("save")[0]["target"] == 14 + 1 + 2
    (case,) = game.view("rogue")["afflictions"]
    assert case["stakes"]["hindrance"] == "+1 for frail, +2 for frail"


def test_a_step_with_no_save_has_its_time_too():
    hunger = card("symptom/hunger", "3 days", [])
    assert "next_save" not in hunger
    assert hunger["steps"] == {"toll": 4 * 86_400}
    assert hunger["stakes"] == {"toll": "0.5 BLD (hunger); starving, END −4 per period"}


@pytest.mark.parametrize(
    ("hazard", "words"),
    [
        ("falling", "2 BLD (blunt) per storey"),
        ("dropped-object", "BLD (blunt) equal to (pounds ÷ 10 + kilograms ÷ 4) × storeys"),
        ("burn", "shock (save against 5 per point); contraction saves −5 per point"),
        ("crippling", "crippled limb, if points reach 1"),
    ],
)
def test_a_hazards_sums_are_put_in_words(hazard, words):
    assert words in str(dict(built_in().entry(f"symptom/{hazard}").facts())["effect"])
