"""A refusal names the field and what was expected, suggests the nearest id, and changes nothing."""

import pytest
from jsonschema import Draft202012Validator

from tests.game import Game, human
from vtt_bridge.commands import COMMANDS, QUERIES
from vtt_bridge.validation import BASE, documents


def sheet(**fields):
    # The first token is fine, and must not be created either.
    return "token.sync", {"tokens": [{"id": "new"}, {"id": "guard", **fields}]}


def expose(**fields):
    return "affliction.expose", {"token": "guard", "affliction": "recovery/ricin", **fields}


@pytest.mark.parametrize(
    ("command", "path", "message"),
    [
        (sheet(conditions=[{"id": "fevr"}]), "/tokens/1/conditions/0/id", "Did you mean 'fever'?"),
        (
            sheet(conditions=[{"id": "sick", "grade": "gravee"}]),
            "/tokens/1/conditions/0/grade",
            "one of 'moderate', 'grave' for sick, but got 'gravee'. Did you mean 'grave'?",
        ),
        (
            sheet(conditions=[{"id": "fever", "grade": 2}]),
            "/tokens/1/conditions/0/grade",
            "no grade",
        ),
        (sheet(conditions=["fever"]), "/tokens/1/conditions/0", "Expected an object"),
        (
            sheet(health={"value": "9", "max": 9}),
            "/tokens/1/health/value",
            "tokens[1].health.value: Expected a number, but got '9'.",
        ),
        (sheet(health={"value": float("nan"), "max": 9}), "/tokens/1/health/value", "finite"),
        (sheet(health={"value": 9}), "/tokens/1/health/max", "required"),
        (sheet(applied=0, taken=[]), "/tokens/1/health", "required along with 'taken'"),
        (sheet(helth={}), "/tokens/1/helth", "Did you mean 'health'?"),
        (sheet(stats={"end": 1, "END": 2}), "/tokens/1/stats", "differ only in case"),
        (sheet(weapons=[{"id": "a"}, {"id": "a"}]), "/tokens/1/weapons/1/id", "twice"),
        (expose(token="gaurd"), "/token", "Did you mean 'guard'?"),
        (expose(affliction="recovery/ratlesnake"), "/affliction", "'recovery/rattlesnake'?"),
        (expose(affliction="Deadly Nightshade"), "/affliction", "'recovery/belladonna'?"),
        (expose(doses=0), "/doses", "at least 1"),
        (expose(vector="injected"), "/vector", "delivered by consumed or gas"),
        (expose(amount=3), "/amount", "takes no amount"),
        (("affliction.cure", expose()[1]), "/affliction", "no such case of Ricin"),
        (
            ("affliction.expose", {"token": "guard", "aflliction": "x"}),
            "/affliction",
            "Is 'aflliction' meant for it?",
        ),
        (("clock.advance", {}), None, "exactly one of these fields: by, to, until"),
        (("clock.advance", {"by": 1, "to": 1}), None, "exactly one"),
        (("clock.advance", {"by": "2 huors"}), "/by", "Did you mean 'hours'?"),
        (("clock.advance", {"by": "5000 years"}), "/by", "at most 1,000 years"),
        (("clock.advance", {"by": 1, "stop": "dwn"}), "/stop", "Did you mean 'down'?"),
        (("table.configure", {"settings": {"round": 0}}), "/settings/round", "from 1 to 3600"),
        (("table.configure", {"settings": {"round": True}}), "/settings/round", "whole number"),
        (("table.configure", {"settings": {"rounds": 3}}), "/settings/rounds", "mean 'round'?"),
        (("clock.advnce", {}), None, "Did you mean 'clock.advance'?"),
    ],
)
def test_refusal(command, path, message):
    error = Game(human("guard")).refused(command[0], **command[1])
    assert error.get("path") == path
    assert message in error["message"]


def test_a_refused_id_can_be_used_again():
    game = Game()
    game.refused("clock.advance", id="x", by="soon")
    assert game.advance(6, id="x")["time"] == 6


def test_dismissing_a_condition_holds_until_its_source_applies_it_again():
    game = Game(human(conditions=[{"id": "numbed"}]))
    game.expose("ana", "recovery/influenza", dice=[2])
    game.advance("1 day", dice=[2])
    game.do("condition.dismiss", token="ana", condition="fever")
    assert game.conditions("ana") == {"sick:moderate", "nausea", "numbed"}
    assert (
        "by hand" in game.refused("condition.dismiss", token="ana", condition="numbed")["message"]
    )
    game.advance("1 day", dice=[2])
    assert "fever" in game.conditions("ana")


def test_the_schemas_are_valid_and_there_is_one_for_each_event():
    for document in documents().values():
        Draft202012Validator.check_schema(document)
    files = {name for name in documents() if name.startswith(f"{BASE}commands/")}
    assert files == {f"{BASE}commands/{event}.json" for event in (*COMMANDS, *QUERIES)}


def test_a_first_clients_slips_are_put_right():
    game = Game()
    assert "Did you mean 'affliction.expose'?" in game.send("expose")["error"]["message"]
    error = game.refused("affliction.expose", token="ana", entry="srd5/malice")
    assert "Is 'entry' meant for it?" in error["message"]
