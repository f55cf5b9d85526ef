"""Follows each guide as written: saves its files, and runs its commands in order."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from uv import find_uv_bin

from tests.game import Game, built_in
from tests.harness import ROOT, run
from vtt_bridge.catalog.load import load_catalog
from vtt_bridge.validation import BASE, documents

BLOCK = re.compile(r"(?:^`(\S+)`:\n\n)?```(\w+)\n(.*?)```", re.DOTALL | re.MULTILINE)


def blocks(guide):
    return BLOCK.findall((ROOT / "docs/guides" / guide).read_text(encoding="utf-8"))


def follow(steps):
    ran = 0
    for name, language, text in steps:
        if name:
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(text, encoding="utf-8")
        for line in text.splitlines() if language == "sh" else ():
            done = run(*shlex.split(line.removeprefix("vtt-bridge ")))
            assert done.returncode == 0, done.stdout + done.stderr
            ran += 1
    return ran


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_from_nothing_to_a_tested_pack():
    steps = blocks("pack.md")
    assert follow(steps) == 5

    file = Path("marsh/fungi.yaml")
    text = file.read_text().replace("10 minutes", "10 minuets").replace("damage: 1", "damge: 1")
    file.write_text(text.replace("[glowing]", "[glowng]"))
    (promised,) = (text for _, language, text in steps if language == "text")
    assert run("catalog", "check", "marsh").stdout.replace("\\", "/") == promised


def test_an_entry_for_each_rule_set():
    assert follow(blocks("entries.md")) == 2


def fields_of(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", ())
        for inner in schema.values():
            yield from fields_of(inner)


@pytest.mark.parametrize(
    ("heading", "schema"),
    [
        ("Any entry", "entry"),
        ("Conditions and treatments", "condition"),
        ("Conditions and treatments", "treatment"),
        *((f"`{path.stem}`", f"entries/{path.stem}") for path in ROOT.glob("schemas/entries/*")),
    ],
)
def test_the_guide_to_entries_names_every_field(heading, schema):
    guide = (ROOT / "docs/guides/entries.md").read_text(encoding="utf-8")
    section = guide.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    named = set(re.findall(r'`"?(\w+)', BLOCK.sub("", section)))
    assert set(fields_of(documents()[f"{BASE}{schema}.json"])) - named == set()


def test_a_rule_set_in_a_package_of_its_own(tmp_path, monkeypatch):
    built_in()  # It is cached, and other tests must not get this rule set.
    steps = blocks("rule-set.md")
    follow(step for step in steps if step[0])
    install = [find_uv_bin(), "pip", "install", "--python", sys.executable, "--target", "site"]
    subprocess.run([*install, "--no-deps", "--no-build-isolation", "./strikes"], check=True)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    assert follow(step for step in steps if not step[0]) == 2

    # Its schema serves the GM's editor, and its words reach the players.
    monkeypatch.syspath_prepend(tmp_path / "site")
    game = Game(catalog=load_catalog(), players=["pat"])
    draft = {"id": "strikes/x", "extends": "strikes/slow-hemlock", "dc": 0, "damage": "2x6"}
    checked = game.do("entry.check", entry=draft)
    assert [fault["line"] for fault in checked["faults"]] == [3, 4]
    assert {"name", "dc", "every"} <= {field["name"] for field in checked["fields"]}
    words = {rules["id"]: rules["words"] for rules in game.do("catalog.list", "pat")["rule_sets"]}
    assert "takes strike" in words["strikes"]["note.strike"]
