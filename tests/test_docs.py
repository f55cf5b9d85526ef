"""The docs tell the truth."""

import re

import pytest

from tests.game import built_in
from tests.harness import ROOT, run
from vtt_bridge.table.commands import COMMANDS, QUERIES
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


def test_the_authors_examples_run(tmp_path):
    pack, scenario = re.findall(r"```yaml\n(.*?)```", page("catalogs.md"), re.DOTALL)[:2]
    (tmp_path / "pack.yaml").write_text(pack)
    (tmp_path / "case.yaml").write_text(scenario)
    done = run("play", tmp_path / "case.yaml", "--catalog", tmp_path / "pack.yaml")
    assert done.returncode == 0, done.stdout + done.stderr


def test_every_setting_is_on_a_rules_page():
    rules = "".join(path.read_text(encoding="utf-8") for path in PAGES if "rules" in path.parts)
    assert [name for name in built_in().settings if f"`{name}`" not in rules] == []


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", path.read_text(encoding="utf-8"))
    assert [link for link in links if not (path.parent / link).exists()] == []
