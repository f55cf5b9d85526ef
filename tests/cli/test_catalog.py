import json

import pytest
import yaml

from tests.game import Game, human
from tests.harness import ROOT, run
from vtt_bridge.catalog.load import load_catalog
from vtt_bridge.errors import Problem
from vtt_bridge.validation import schema

PACK = """\
entries:
  - id: recovery/marsh-adder
    name: Marsh adder venom
    kind: venom
    vectors: [injected]
    exposure: 12
    interval: 1 hour
    recovery: 12
    target: 5
    damage: 2
    dries: 1 minute
    conditions: ["poisoned:moderate"]
"""
ADDER = "recovery/marsh-adder"


def load(tmp_path, content):
    (tmp_path / "pack.yaml").write_bytes(content.encode() if isinstance(content, str) else content)
    return load_catalog([tmp_path])


def test_list_finds_an_entry_by_its_other_names():
    assert "recovery/nerve-agent" in run("catalog", "list", "SARIN").stdout
    found = json.loads(run("catalog", "list", "deadly", "nightshade", "--json").stdout)
    assert [entry["id"] for entry in found] == ["recovery/belladonna"]


def test_show():
    shown = run("catalog", "show", "recovery/rattlesnake").stdout
    assert "Interval         1 hour" in shown
    assert "Poisoned (grave): " in shown
    missing = run("catalog", "show", "rattlesnake")
    assert missing.returncode == 1
    assert "Did you mean 'recovery/rattlesnake'?" in missing.stderr


def test_a_name_stays_text_in_the_terminal(tmp_path):
    load(tmp_path, PACK.replace("Marsh adder venom", '"[red]x\\e[2J"'))
    for command in (["list", "marsh"], ["show", ADDER]):
        assert "[red]x\\x1b[2J" in run("catalog", *command, "--catalog", tmp_path).stdout


def test_the_built_in_files_pass_the_schema_that_editors_use():
    files = list((ROOT / "catalogs").rglob("*.yaml"))
    assert files
    for file in files:
        schema("catalog.json").check(yaml.safe_load(file.read_bytes()))


@pytest.mark.parametrize(
    "content",
    [
        PACK.encode("utf-8-sig"),
        PACK.encode("utf-16"),
        PACK.replace("\n", "  \r\n\r\n"),
        PACK.upper().replace("MARSH ADDER VENOM", "Marsh adder venom"),
        PACK.replace("1 hour", '" 1  Hour "').replace("damage: 2", "damage: +2.0"),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, content):
    assert load(tmp_path, content).entries[ADDER].data == load(tmp_path, PACK).entries[ADDER].data


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("damage:", "damgae:", 10, "Did you mean 'damage'?"),
        ("damage: 2", "damage: 2\n    Damage: 3", 11, "'damage' is given twice"),
        ("damage: 2", "damage: 2..5", 8, "'worsens' go together"),
        ("damage: 2", "damage: 2\n    family: snake", 11, "'family' means nothing"),
        ("exposure: 12", "exposure: high", 6, "Expected a whole number, but got 'high'"),
        ("1 hour", "0 hours", 7, "longer than zero"),
        ("1 hour", "1:30", 7, "a number and a unit"),
        ("    target: 5\n", "", 2, "target: This field is required"),
        ("poisoned:moderate", "posioned", 12, "Did you mean 'poisoned'?"),
        ("poisoned:moderate", "poisoned:mild", 12, "one of 'moderate', 'grave'"),
        ("[injected]", "[inject]", 5, "Did you mean 'injected'?"),
        ("[injected]", "[injected", 6, "not valid YAML"),
        ("[injected]", "[&a injected, *a]", 5, "alias"),
        ("[injected]", "[" * 50 + "]" * 50, 5, "nests"),
        ("[injected]", "!!python/name:os.system", 5, "tag"),
        ("recovery/marsh-adder", "recovry/adder", 2, "Did you mean 'recovery'?"),
        ("marsh-adder", "rattlesnake", 2, "already defined at"),
        ("entries:", "entrys:", 1, "Did you mean 'entries'?"),
    ],
)
def test_a_fault_names_its_file_and_line(tmp_path, old, new, line, message):
    with pytest.raises(Problem) as raised:
        load(tmp_path, PACK.replace(old, new))
    (fault,) = str(raised.value).splitlines()
    assert fault.startswith(f"{tmp_path / 'pack.yaml'}:{line}: ")
    assert message in fault


def test_check_reports_every_fault_at_once(tmp_path):
    (tmp_path / "a.yaml").write_text(
        PACK.replace("target: 5", "target: 0").replace("venom\n", "\n")
    )
    (tmp_path / "b.yml").write_bytes(PACK.replace("Marsh", "Märsh").encode("cp1252"))
    done = run("catalog", "check", tmp_path)
    places = {line.split(": ")[0].removeprefix(f"{tmp_path}/") for line in done.stdout.splitlines()}
    assert (done.returncode, places) == (1, {"a.yaml:4", "a.yaml:9", "b.yml:3"})


def test_a_running_case_and_a_coating_keep_the_entry_that_they_began_with(tmp_path):
    game = Game(human(), human("bo"), catalog=load(tmp_path, PACK))
    game.expose("ana", ADDER, dice=[2])
    game.do("weapon.coat", token="ana", weapon="pin", affliction=ADDER)
    game.restart(load(tmp_path, PACK.replace("damage: 2", "damage: 9")))
    game.do("weapon.hit", token="ana", weapon="pin", target="bo", dice=[2])
    game.restart()  # The pack is gone altogether.
    game.advance("1 hour", dice=[2, 2])
    assert (game.health("ana"), game.health("bo")) == (18, 18)


def test_a_coating_dries(tmp_path):
    game = Game(human(), catalog=load(tmp_path, PACK))
    game.do("weapon.coat", token="ana", weapon="pin", affliction=ADDER)
    game.advance(59)
    assert game.view("ana")["weapons"][0]["coating"]["dries"] == 60
    game.advance(1)
    assert (game.view("ana")["weapons"], game.events("coating-gone")[0]["reason"]) == ([], "dried")
