"""A table's own packs."""

import asyncio
import json

import pytest
import yaml

from tests.game import Game, human
from tests.table.test_secrecy import everything, party
from vtt_bridge.catalog.load import load_catalog
from vtt_bridge.store import tables

ASP = "recovery/asp"
TEXT = f"id: {ASP}  # mine\nextends: recovery/rattlesnake\nname: Asp\ndamage: 3\n"
FUNGI = {
    "conditions": [
        {"id": "glow", "name": "Aglow", "icon": "sparkles", "meaning": "Lit."},
        {"id": "rot", "name": "Rotting", "icon": "skull", "meaning": "Foul."},
    ],
    "treatments": [{"id": "salt", "name": "Salting", "meaning": "Dries.", "remedy": True}],
    "entries": [{"id": "recovery/fox", "extends": "recovery/rattlesnake", "conditions": ["glow"]}],
}


@pytest.fixture
def game():
    return party()


def ids(game, section="entries", viewer=""):
    return {item["id"] for item in game.do("catalog.list", viewer)[section]}


def reload(game, folder, **content):
    (folder / "pack.json").write_text(json.dumps(content))
    asyncio.run(game.service.use(load_catalog([folder])))


def test_homebrew_is_kept_as_typed_and_stays_at_its_table(game):
    assert game.do("entry.save", text=TEXT)["affliction"] == ASP
    assert game.received[""][-1]["catalog"]
    game.do("pack.register", pack="fungi", content=FUNGI)
    game.restart()
    assert game.do("entry.read", affliction=ASP)["text"] == TEXT
    assert {ASP, "recovery/fox"} <= ids(game)
    game.table = tables.create(game.db, "Other")
    assert not {ASP, "recovery/fox", "glow"} & (ids(game) | ids(game, "conditions"))


def test_editing_or_deleting_leaves_running_cases_alone(game):
    game.do("entry.save", text=TEXT)
    game.expose("ana", ASP, dice=[2])
    game.do("entry.save", text=TEXT.replace("3", "50"), replaces=ASP)
    game.expose("guard", ASP, dice=[2])
    game.do("entry.delete", affliction=ASP)
    game.restart()
    game.advance("1 hour", dice=[2, 2])
    assert (game.health("ana"), game.health("guard"), ASP in ids(game)) == (497, 450, False)


def test_undo_skips_a_save(game):
    game.advance(6)
    game.do("entry.save", text=TEXT)
    assert game.do("history.undo")["time"] == 0
    assert ASP in ids(game)


def test_a_check_gives_lines_and_saves_nothing(game):
    checked = game.do("entry.check", text=TEXT + "interval: never\nconditions: [fevr]")
    assert [fault["line"] for fault in checked["faults"]] == [5, 6]
    assert "entry" not in checked
    pasted = f"entries:\n  - id: {ASP}\n    extends: recovery/rattlesnake\n    target: 0"
    assert game.do("entry.check", text=pasted)["faults"][0]["line"] == 4
    checked = game.do("entry.check", entry={"ID": ASP, "extends": "recovery/Rattlesnake "})
    assert (checked["entry"]["id"], checked["text"].splitlines()[0]) == (ASP, f"id: {ASP}")
    assert ASP not in ids(game)


@pytest.mark.parametrize(
    "text", ["", "[", "- 1\n- 2", "name: x", "id: 3", "id: [a]", "id: x", "a: *b", TEXT + TEXT]
)
def test_a_half_typed_entry_is_a_fault_and_cannot_be_saved(game, text):
    assert game.do("entry.check", text=text)["faults"][0]["line"]
    assert game.refused("entry.save", text=text)["message"].startswith("Line ")


def test_every_built_in_entry_can_be_copied(game):
    for entry in game.do("catalog.list")["entries"]:
        text = game.do("entry.read", affliction=entry["id"], copy=True)["text"]
        copy = game.do("entry.check", text=text)["entry"]
        assert (copy["id"] != entry["id"], copy["facts"]) == (True, entry["facts"])


def test_saving_never_overwrites_by_accident(game):
    game.do("entry.save", text=TEXT)
    assert "already defined" in game.refused("entry.save", text=TEXT + "target: 1")["message"]
    built_in = TEXT.replace("asp", "rattlesnake")
    assert "overrides: true" in game.refused("entry.save", text=built_in)["message"]
    game.do("entry.save", text=built_in + "overrides: true")
    game.do("entry.save", text=TEXT.replace("asp", "viper"), replaces=ASP)
    assert game.do("catalog.list")["packs"] == [
        {"id": "homebrew", "entries": ["recovery/rattlesnake", "recovery/viper"]}
    ]


def test_what_another_entry_needs_cannot_be_taken_away(game):
    game.do("pack.register", pack="fungi", content=FUNGI)
    game.do("entry.save", text=TEXT.replace("rattlesnake", "fox"))
    assert ASP in game.refused("pack.remove", pack="fungi")["message"]
    assert ASP in game.refused("pack.register", pack="fungi", content={})["message"]
    game.do("entry.delete", affliction=ASP)
    game.do("pack.remove", pack="fungi")
    game.restart()
    assert game.do("catalog.list")["packs"] == []


def test_a_pack_goes_in_whole_or_not_at_all_and_again_is_no_news(game):
    broken = FUNGI | {"conditions": [], "treatments": [{"id": "salt"}]}
    message = game.refused("pack.register", pack="fungi", content=broken)["message"]
    assert "fungi: treatments[0].name: " in message
    assert "fungi: entries[0].conditions[0]: There is no condition 'glow'." in message
    game.refused("pack.register", pack="homebrew", content=FUNGI)
    game.refused("pack.register", pack="fungi", text="just words")
    seq = game.do("pack.register", pack="fungi", content=FUNGI)["seq"]
    assert game.do("pack.register", pack="fungi", text=json.dumps(FUNGI))["seq"] == seq


def test_a_tables_limits(game):
    def many(count, **fields):
        parent = {"extends": "recovery/rattlesnake", **fields}
        return {"entries": [{"id": f"recovery/x{n}", **parent} for n in range(count)]}

    for content in (many(2001), many(1500, flavour="x" * 300)):
        assert game.refused("pack.register", pack="big", content=content)["code"] == "limit"


def test_an_exported_pack_works_on_the_server_without_a_clash(game, tmp_path):
    game.do("entry.save", text=TEXT)
    (tmp_path / "mine.yaml").write_text(game.do("pack.export", pack="homebrew")["text"])
    assert ASP in ids(Game(catalog=load_catalog([tmp_path])))
    reload(game, tmp_path)
    assert game.do("catalog.list")["faults"] == []


def test_an_entry_that_loses_its_parent_is_left_out_until_it_is_mended(game, tmp_path):
    reload(game, tmp_path, **FUNGI)
    assert game.received["pat"][-1]["catalog"]  # The server's conditions are public.
    game.do("entry.save", text=TEXT.replace("rattlesnake", "fox"))
    reload(game, tmp_path)
    (fault,) = game.do("catalog.list")["faults"]
    assert (fault["item"], ASP in ids(game)) == (ASP, False)
    game.do("entry.save", text=TEXT.replace("asp", "other"))
    game.do("entry.save", text=TEXT, replaces=ASP)
    assert game.do("catalog.list")["faults"] == []


def test_a_player_cannot_tell_that_the_gm_is_brewing(tmp_path):
    def play(brewing):
        game = party()
        if brewing:
            game.do("entry.save", text=TEXT)
            fever = FUNGI["conditions"][0] | {"id": "fever", "overrides": True}
            game.do("pack.register", pack="fungi", content=FUNGI)
            game.do("pack.register", pack="more", content={"conditions": [fever]})
            game.sync(human("lurker", hidden=True))
            game.expose("lurker", "recovery/fox", dice=[2])
            game.do("dose.give", token="guard", treatment="salt")
            reload(game, tmp_path, entries=[{"id": "recovery/x", "extends": "recovery/curare"}])
        game.advance("1 hour")
        tries = ("salt", "sald")
        guesses = [game.send("affliction.treat", "pat", token="ana", treatment=t) for t in tries]
        return guesses, everything(game, "pat")

    assert play(brewing=True) == play(brewing=False)


def test_a_condition_or_a_remedy_is_public_only_to_those_who_see_it(game):
    game.do("pack.register", pack="fungi", content=FUNGI)
    game.do("dose.give", token="ana", treatment="salt")
    assert ["salt" in ids(game, "treatments", user) for user in ("pat", "sam")] == [True, False]
    game.expose("guard", "recovery/fox", dice=[2], secret=True)
    assert "glow" not in ids(game, "conditions", "sam")
    game.advance("1 hour", dice=[2])
    assert game.received["sam"][-1]["catalog"]
    assert {"glow", "rot"} & ids(game, "conditions", "sam") == {"glow"}
    game.advance("1 hour", dice=[2])
    assert "catalog" not in game.received["sam"][-1]


def test_held_doses_follow_their_entry_and_name_no_other(game):
    game.do("entry.save", text=TEXT)
    game.do("dose.give", token="ana", affliction=ASP)
    game.do("entry.save", text=TEXT.replace("Asp", "Sleep"), replaces=ASP)
    assert game.received["pat"][-1]["tokens"][0]["doses"][0]["name"] == "Sleep"
    game.do("entry.save", text=TEXT.replace("asp", "asps"), replaces=ASP)
    assert game.received["pat"][-1]["tokens"][0]["doses"] == []
    error = game.refused("weapon.coat", "pat", token="ana", weapon="dagger", affliction=ASP)
    assert "asps" not in error["message"]


@pytest.mark.parametrize(
    ("event", "fields"),
    [
        ("entry.read", {"affliction": ASP}),
        ("entry.check", {"text": TEXT}),
        ("entry.save", {"text": TEXT}),
        ("entry.delete", {"affliction": ASP}),
        ("pack.register", {"pack": "x", "content": {}}),
        ("pack.remove", {"pack": "homebrew"}),
        ("pack.export", {"pack": "homebrew"}),
    ],
)
def test_it_is_all_the_gms(game, event, fields):
    game.do("entry.save", text=TEXT)
    assert game.refused(event, "pat", **fields)["code"] == "forbidden"
    assert game.refused(event, **fields, **{"as": "pat"})["code"] == "forbidden"


def test_an_entry_that_was_good_is_checked_again_when_it_changes_at_all(game):
    text = TEXT + "contagious: true"
    game.do("entry.save", text=text)
    game.refused("entry.save", text=text.replace("true", "1"), replaces=ASP)


def test_a_pack_is_exported_whole(game):
    content = FUNGI | {"$schema": "x", "treatments": []}
    game.do("pack.register", pack="fungi", content=content)
    assert yaml.safe_load(game.do("pack.export", pack="fungi")["text"]) == content
