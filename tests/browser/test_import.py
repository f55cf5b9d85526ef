import re

from playwright.sync_api import expect

from tests.browser.test_homebrew import retype
from tests.harness import run

# As it comes out of a PDF.
BLOCK = """\
Bog Lily Sap (injury, poison) Saving Throw DC 17
Fortitude; Maximum Duration 4 rounds; Stage 1 1d4 poi-
son damage (1 round); Stage 2 1d6 poison damage, \ufb02at-
footed, and can’t whistle (1 round)
"""
SAP = "staged/bog-lily-sap"


def paste(gm, text):
    gm.field("Stat block").fill(text)
    gm.click("Read it")


def test_the_paste_box_says_why_text_makes_no_entry_and_what_it_assumed(gm):
    gm.click("Paste")
    expect(gm.field("Stat block")).to_be_focused()
    paste(gm, "Buy milk.")
    expect(gm.dialog.get_by_role("alert")).to_contain_text("not a stat block")

    gm.field("Name, if the block has none").fill("Moth Kiss")
    paste(gm, "Saving Throw DC 15; Stage 1 dazzled and &lt;img src=x&gt; (1 round)")
    expect(gm.dialog.get_by_role("heading", name="Moth Kiss")).to_be_visible()
    expect(gm.dialog.get_by_role("region", name="not understood")).to_contain_text("<img src=x>")
    expect(gm.dialog.get_by_role("region", name="assumed")).to_contain_text("so it is Fortitude")
    gm.click("Cancel")
    expect(gm.entry("Moth Kiss")).to_have_count(0)


def test_homebrew_five_minutes_before_play(gm, player, api, tmp_path):
    sheet = {"health": {"value": 12, "max": 12}, "stats": {"fortitude": 6}}
    api.do("token.sync", tokens=[{"id": "rogue", **sheet}])
    text = gm.dialog.get_by_role("textbox", name="The entry")
    reading = gm.dialog.get_by_role("region", name="How it was read")
    odds = gm.dialog.get_by_role("row", name="Rogue").get_by_role("cell")

    # I paste a stat block, and see how it was read and which phrases were not.
    gm.click("Paste")
    paste(gm, BLOCK)
    expect(reading).to_contain_text("1d6 poison, off-guard, can't whistle (1 round)")
    expect(reading.get_by_role("term").filter(has_text="Stage")).to_have_text(
        ["Stage 1", "Stage 2"]
    )
    unread = gm.dialog.get_by_role("region", name="not understood").get_by_role("listitem")
    expect(unread).to_have_text(["can't whistle"])
    expect(odds.first).to_have_text("50%")  # An 11 resists.

    # I raise the DC, make it virulent, and preview the odds against my party.
    retype(text, "dc: 17", "dc: 21")
    expect(odds.first).to_have_text("30%")
    down = odds.nth(2).inner_text()
    retype(text, "dc: 21", "dc: 21\ntraits: [virulent]")
    expect(odds.nth(2)).not_to_have_text(down)
    assert float(odds.nth(2).inner_text().strip("%")) > float(down.strip("%"))
    assert api.do("catalog.list")["packs"] == []
    gm.submit("Save")

    # It plays, and only I see what is mine to play by hand.
    api.do("affliction.expose", token="rogue", affliction=SAP, dice=[2, 1])
    for screen in (gm, player):
        screen.shows("Rogue", "Off-guard")
        screen.token("Rogue").click()
    expect(gm.card("Bog Lily Sap")).to_contain_text("can't whistle")
    expect(player.card("Bog Lily Sap")).not_to_contain_text("whistle")

    # An author ships the same as a data file, and a typo names its file and field.
    gm.click("Packs")
    with gm.page.expect_download() as download:
        gm.click("Export Homebrew")
    gm.submit("Close")
    pack = tmp_path / "sap.yaml"
    download.value.save_as(pack)
    assert run("catalog", "check", pack).returncode == 0
    pack.write_text(pack.read_text().replace("4 rounds", "4 ruonds"))
    fault = run("catalog", "check", pack).stdout
    assert re.search(r"sap\.yaml:\d+: max_duration: .*Did you mean 'rounds'\?", fault)

    # Editing it does not alter a case already running: this one stays virulent, at DC 21.
    gm.click("Edit")
    retype(text, "dc: 21\ntraits: [virulent]", "dc: 5")
    gm.submit("Save")
    api.do("clock.advance", by="1 round", dice=[15, 1])
    (case,) = api.do("token.inspect", token="rogue")["token"]["afflictions"]
    assert case["progress"]["stage"] == 2
    api.do("affliction.cure", token="rogue", affliction=SAP)
    api.do("affliction.expose", token="rogue", affliction=SAP, dice=[2])
    assert api.do("token.inspect", token="rogue")["token"]["afflictions"] == []
