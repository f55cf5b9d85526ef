import re

import pytest
from playwright.sync_api import expect

from tests.harness import run

PACK = """\
conditions:
  - {id: glowing, name: Aglow, icon: sparkles, meaning: Can't hide in the dark.}
entries:
  - id: recovery/foxfire
    name: Foxfire spores
    kind: poison
    exposure: 12
    lasts: 1 hour
    special: [immediate]
    conditions: [glowing]
"""


@pytest.fixture
def text(gm):
    return gm.dialog.get_by_role("textbox", name="The entry")


def retype(text, old, new):
    expect(text).to_have_value(re.compile(re.escape(old)))
    text.fill(text.input_value().replace(old, new))


def test_a_gm_copies_changes_edits_exports_and_deletes_an_entry(gm, text, api, tmp_path):
    faults = gm.dialog.get_by_role("status")
    preview = gm.dialog.get_by_role("region", name="How it was read")
    gm.entry("Rattlesnake").click()
    gm.click("Copy and change")
    expect(preview).to_contain_text("1 hour")

    retype(text, "name: Rattlesnake venom 2", "name: <b>Dune</b> viper  # for the desert")
    retype(text, "interval: 1 hour", "interval: 2 huors")
    retype(text, "damage:", "damgae:")
    expect(faults).to_contain_text("Did you mean 'hours'?")
    expect(faults).to_contain_text("Did you mean 'damage'?")
    faults.get_by_role("button").first.click()
    selected = "area => area.value.slice(area.selectionStart, area.selectionEnd)"
    assert text.evaluate(selected) == "interval: 2 huors"
    gm.page.keyboard.press("Escape")
    gm.click("Save")
    expect(gm.dialog.get_by_role("alert")).to_contain_text("damgae")

    retype(text, "huors", "hours")
    retype(text, "damgae", "damage")
    expect(preview).to_contain_text("2 hours")
    expect(preview.get_by_role("heading")).to_have_text("<b>Dune</b> viper")
    expect(gm.dialog.get_by_role("alert")).to_be_hidden()
    gm.submit("Save")
    expect(gm.catalog.get_by_role("listitem")).to_contain_text(["<b>Dune</b> viper Homebrew"])

    gm.click("Edit")
    retype(text, "# for the desert", "\naliases: [sidewinder]")
    gm.submit("Save")
    expect(gm.catalog.get_by_role("listitem")).to_contain_text(["sidewinder"])

    gm.click("Packs")
    with gm.page.expect_download() as download:
        gm.click("Export Homebrew")
    exported = tmp_path / download.value.suggested_filename
    download.value.save_as(exported)
    shown = run("catalog", "show", "recovery/rattlesnake-2", "--catalog", exported)
    assert "2 hours" in shown.stdout
    gm.submit("Close")

    gm.click("Delete")
    gm.submit("Delete")
    expect(gm.catalog).to_contain_text("Nothing in the catalog matches.")
    assert api.do("catalog.list")["packs"] == []


def test_a_new_entry_starts_as_a_working_one_of_its_kind(gm, text, api):
    gm.click("New entry")
    gm.field("Name").fill("Widow's Kiss")
    gm.field("Rule set").select_option("staged")
    gm.field("Kind").select_option("poison")
    gm.click("Continue")
    expect(text).to_have_value(re.compile("^id: staged/widows-kiss\n"))
    gm.dialog.get_by_text("Fields that this rule set has").click()
    gm.click("Write flavour")
    gm.page.keyboard.type("Sweet at first.")
    expect(gm.dialog.get_by_role("region", name="How it was read")).to_contain_text("Sweet at")
    gm.submit("Save")
    assert "flavour: Sweet" in api.do("entry.read", affliction="staged/widows-kiss")["text"]


def test_a_player_learns_a_packs_condition_on_seeing_it(gm, player, api, tmp_path):
    def add(content):
        (tmp_path / "fungi.yaml").write_bytes(content)
        with gm.page.expect_file_chooser() as chooser:
            gm.click("Add a pack file…")
        chooser.value.set_files(tmp_path / "fungi.yaml")

    gm.click("Packs")
    add(PACK.replace("sparkles", "sparklez").encode())
    expect(gm.dialog.get_by_role("alert")).to_contain_text("fungi.yaml:2: icon:")
    add(PACK.replace("Aglow", "Äglow").encode("cp1252"))
    expect(gm.dialog.get_by_role("alert")).to_contain_text("Save it as UTF-8")
    add(PACK.replace("\n", "\r\n").encode("utf-8-sig"))
    expect(gm.dialog.get_by_role("listitem")).to_contain_text(["fungi.yaml 1 entry"])
    api.do("affliction.expose", token="guard", affliction="recovery/foxfire", dice=[2])
    expect(player.map.get_by_role("button", name="Aglow")).to_be_visible()
