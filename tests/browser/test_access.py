"""The main screens and dialogs pass axe, with every rule set at work on one token."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import barriers, dialog_barriers

ENTRIES = ("recovery/rattlesnake", "srd5/pale-tincture", "staged/dowagers-drops", "symptom/opium")


@pytest.fixture
def sick_rogue(api, invite_link):
    stats = api.view("rogue")["stats"]
    stats |= dict.fromkeys(("stamina", "con_save", "fortitude"), -20)
    health = {"value": 200, "max": 200}
    api.do("token.sync", tokens=[{"id": "rogue", "stats": stats, "health": health}])
    for entry in ENTRIES:
        api.do("affliction.expose", token="rogue", affliction=entry)
    api.do("clock.advance", by="1 hour")
    api.do("affliction.expose", token="rogue", affliction="virulence/viper")
    api.do("clock.advance", by="10 minutes", dice=[5])
    api.do("dose.give", token="rogue", affliction="recovery/liquor")
    api.do("history.undo")


def test_the_gms_screens(sick_rogue, gm):
    gm.token("Rogue").click()
    gm.card("Rattlesnake").get_by_text("Forecast").click()
    expect(gm.card("Rattlesnake").get_by_role("figure")).to_be_visible()
    gm.entry("Tear gas").click()
    expect(gm.panel).to_contain_text("Pale Tincture")
    found = barriers(gm)
    found += dialog_barriers(
        gm,
        *("Add token", "Edit Rogue", "Fight…", "Players", "Table settings", "Skip…"),
        *("Expose…", "Give…", "Treat…", "Coat Dagger", "Forecast…"),
        *("New entry", "Copy and change", "Paste", "Packs"),
    )
    gm.click("Fight…")
    gm.dialog.locator("button.primary").click()
    expect(gm.dialog).to_be_hidden()
    gm.click("More for Rogue")
    expect(gm.page.get_by_role("menu")).to_be_visible()
    assert found + barriers(gm) == []


@pytest.mark.parametrize("width", [1360, 375])
def test_a_players_screens(sick_rogue, visit, invite_link, width):
    player = visit(invite_link, width=width).connected()
    expect(player.panel).to_contain_text("Pale Tincture")
    found = dialog_barriers(player, "Treat…", "Coat Dagger", "Use Curare")
    player.click("Strike with Dagger")
    found += barriers(player)
    if width < 1000:
        player.click("Log")
        found += barriers(player)
    assert found == []


def test_the_page_for_someone_with_no_link(visit, server):
    stranger = visit(server.url)
    expect(stranger.page.get_by_role("heading")).to_be_visible()
    assert barriers(stranger) == []
