"""The docs tell the truth."""

import re
import subprocess
import sys
from functools import reduce
from typing import get_args

import pytest

from tests.game import built_in
from tests.harness import ROOT, run
from vtt_bridge.commands import COMMANDS, QUERIES
from vtt_bridge.errors import Code
from vtt_bridge.validation import BASE, documents

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def test_the_protocol_lists_every_event_with_its_fields():
    rows = re.findall(r"^\| `(\w+\.\w+)` \|(.*?)\|", page("protocol.md"), re.MULTILINE)
    listed = {event: set(re.findall(r"`(.+?)`", fields)) for event, fields in rows}
    schemas = {e: documents()[f"{BASE}commands/{e}.json"] for e in (*COMMANDS, *QUERIES)}
    assert listed == {
        event: {
            field if field in schema["required"] else f"{field}?"
            for field in schema["properties"].keys() - {"id", "dice", "as"}
        }
        for event, schema in schemas.items()
    }


def test_the_protocol_explains_every_refusal():
    assert [code for code in get_args(Code) if f"`{code}`" not in page("protocol.md")] == []


def test_the_first_client_prints_what_the_protocol_says(server):
    client, promised = re.findall(r"```(?:python|text)\n(.*?)```", page("protocol.md"), re.DOTALL)
    command = [sys.executable, "-c", client, server.url, server.create_table("Demo")["key"]]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.stdout == promised, done.stderr


def test_every_command_runs_as_the_command_line_page_writes_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for folder in ("systems", "worlds"):
        (tmp_path / "foundry/Data" / folder).mkdir(parents=True)
    (tmp_path / "block.txt").write_text(
        "Saving Throw DC 17 Fortitude; Stage 1 1d4 poison (1 round)"
    )
    examples = {
        "install FOLDER": "install foundry",
        "backup FOLDER": "backup copy",
        "pair NAME": "pair World",
        "FOLDER": "pack",
        "PATH...": "pack",
        "SCENARIO...": "pack/scenarios --catalog pack",
        "FILE...": "block.txt",
        "ENTRY": "srd5/serpent-venom",
        "NAME=N...": "con_save=2",
        "health N": "health 9",
        "[WORD]...": "venom",
        "[TABLE]": "",
        "TABLE": "NAME",
    }
    lines = re.findall(r"^\| `vtt-bridge (.+?)`", page("command-line.md"), re.MULTILINE)
    lines.remove("serve")  # Every test with a server runs that one.
    assert lines
    for line in lines:
        words = reduce(lambda text, pair: text.replace(*pair), examples.items(), line).split()
        has_data = {"play", "install", "new", "schemas", "check"}.isdisjoint(words[:2])
        done = run(*words, *("--data", "data") * has_data)
        assert done.returncode == 0, (line, done.stdout, done.stderr)


def test_the_authors_examples_run(tmp_path):
    pack, scenario = re.findall(r"```yaml\n(.*?)```", page("catalogs.md"), re.DOTALL)[:2]
    (tmp_path / "pack.yaml").write_text(pack)
    (tmp_path / "case.yaml").write_text(scenario)
    done = run("play", tmp_path / "case.yaml", "--catalog", tmp_path / "pack.yaml")
    assert done.returncode == 0, done.stdout + done.stderr


def test_every_setting_is_on_a_rules_page():
    rules = "".join(path.read_text(encoding="utf-8") for path in PAGES if "rules" in path.parts)
    assert [name for name in built_in().settings if f"`{name}`" not in rules] == []


def anchors(path):
    headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    text = path.read_text(encoding="utf-8")
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = path.parent / file if file else path
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"
