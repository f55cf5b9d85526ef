import json

from tests.game import Game
from tests.harness import run
from tests.importer.blocks import CANAL_FEVER, NEWT, NEWT_HTML, NEWT_TEXT, TOADSTOOL

SAVED = {
    "bom": lambda text: "\ufeff" + text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "curly": lambda text: text.replace("'", "’"),
    "upper": str.upper,
    "lower": str.lower,
    "spaces": lambda text: "\n \t" + text.replace(" ", " \xa0").replace("\n", " \n  "),
    "double-spaced": lambda text: text.replace("\n", "\n\n"),
}


def write(folder, **texts):
    for name, text in texts.items():
        (folder / f"{name}.txt").write_bytes(text.encode())
    return [folder / f"{name}.txt" for name in texts]


def test_json_has_a_line_for_each_file(tmp_path):
    files = write(tmp_path, newt=NEWT_HTML, Nameless=NEWT_TEXT.partition("\n")[2], list="Buy milk.")
    done = run("catalog", "import", *files, "--json")
    newt, nameless, none = map(json.loads, done.stdout.splitlines())
    assert done.returncode == 0
    assert newt == {
        "file": str(files[0]),
        "entry": NEWT,
        "unread": ["can't whistle"],
        "remarks": [],
    }
    assert (nameless["entry"]["id"], nameless["entry"]["name"]) == ("staged/nameless", "Nameless")
    assert (none["entry"], none["unread"]) == (None, ["Buy milk."])


def test_blocks_read_the_same_however_they_were_saved(tmp_path):
    for block in (NEWT_HTML, NEWT_TEXT, TOADSTOOL, CANAL_FEVER):
        files = write(tmp_path, clean=block, **{name: save(block) for name, save in SAVED.items()})
        # Notes keep the case that they came in.
        lines = run("catalog", "import", *files, "--json").stdout.lower().splitlines()
        clean, *others = (json.loads(line) | {"file": ""} for line in lines)
        assert clean["entry"]
        assert dict(zip(SAVED, others, strict=True)) == dict.fromkeys(SAVED, clean)


def test_it_shows_how_each_was_read_and_writes_a_pack_that_loads(tmp_path):
    files = write(tmp_path, a=NEWT_TEXT, b=NEWT_HTML, c=TOADSTOOL, d=CANAL_FEVER)
    pack = tmp_path / "pack.yaml"
    done = run("catalog", "import", *files, "--output", pack)
    assert "1: 1d6 poison, off-guard (1 round)" in done.stdout
    assert "Not read         hiccups" in done.stdout
    assert "so this one is staged/ditch-newt-venom-2" in done.stderr
    shown = run("catalog", "show", "srd5/grey-toadstool", "--catalog", pack)
    assert "The victim can't taste salt." in shown.stdout

    written = pack.read_bytes()
    again = run("catalog", "import", files[0], "--output", pack)
    assert (again.returncode, pack.read_bytes()) == (1, written)
    assert "File exists" in again.stderr


def test_a_file_that_cannot_be_read_hides_no_other(tmp_path):
    files = write(tmp_path, long="a" * 60_000, newt=NEWT_TEXT)
    (tmp_path / "old.txt").write_bytes(NEWT_TEXT.encode("utf-16"))
    done = run("catalog", "import", tmp_path / "gone.txt", tmp_path / "old.txt", *files, "--json")
    assert [json.loads(line)["entry"] for line in done.stdout.splitlines()] == [None] * 3 + [NEWT]
    assert done.returncode == 1
    for cause in ("gone.txt: No such file", "as UTF-8", "long.txt: A stat block can be at most"):
        assert cause in done.stderr


def test_only_the_gm_imports_and_nothing_is_saved_until_they_say():
    game = Game(players=["pat"])
    assert game.refused("catalog.import", "pat", text=NEWT_TEXT)["code"] == "forbidden"
    assert game.do("catalog.import", text=NEWT_TEXT)["entry"] == NEWT
    game.do("entry.save", entry=NEWT)
    assert game.do("catalog.import", text=NEWT_TEXT)["entry"]["id"] == f"{NEWT['id']}-2"


def test_a_creatures_own_block_has_an_id_of_its_own():
    game = Game()
    first = game.do("catalog.import", text=NEWT_TEXT, natural=True)
    game.do("entry.save", entry=first["entry"] | {"dc": 25})
    again = game.do("catalog.import", text=NEWT_HTML, natural=True)
    other = game.do("catalog.import", text=NEWT_TEXT.replace("19", "20"), natural=True)
    assert again["entry"]["id"] == first["entry"]["id"] != other["entry"]["id"]
    assert [reply["saved"] for reply in (first, again, other)] == [False, True, False]


def test_notes_reach_the_gm_alone_in_every_rule_set():
    stats = {"con_save": 0, "stamina": 0, "resolve": 0}
    game = Game({"id": "kit", "owners": ["pat"], "stats": stats}, players=["pat"])
    instant = "Gnat Spit. Make a DC 12 Con save or take 1d4 poison damage. Elves are immune."
    for text, dice in ((TOADSTOOL, [2, 1, 1]), (CANAL_FEVER, [2]), (instant, [2, 1])):
        entry = game.do("catalog.import", text=text)["entry"]
        game.do("entry.save", entry=entry)
        game.expose("kit", entry["id"], dice=dice)
    notes = [case["notes"] for case in game.view("kit")["afflictions"]]
    assert notes == [["The victim can't taste salt."], ["hiccups"]]
    assert "Elves are immune." in str(game.received[""])
    seen = str([game.received["pat"], game.view("kit", "pat"), game.do("catalog.list", "pat")])
    assert [word for word in ("salt", "hiccups", "Elves") if word in seen] == []
