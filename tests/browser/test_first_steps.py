"""What a new GM and a new player meet first."""

from playwright.sync_api import expect

from tests.browser.screen import FAILED_SAVE


def test_the_hint_follows_the_gm_and_helps_when_the_guard_resists(gm, api, frail_guard):
    hint = gm.page.get_by_role("note")
    venom = gm.catalog.get_by_role("button", name="Rattlesnake")
    expect(venom).to_be_in_viewport()
    gm.drag(venom, gm.token("Rogue"), gm.weapon("Rogue", "Dagger"))
    expect(hint).to_contain_text("Step 2 of 3")

    api.do("weapon.hit", token="rogue", weapon="dagger", target="guard", dice=[5])
    expect(gm.log).to_contain_text(FAILED_SAVE)
    gm.choose("Change Guard’s roll", "Make it a success")
    expect(hint).to_contain_text("Guard made the save")
    gm.click("Make it a failure")
    expect(hint).to_contain_text("Step 3 of 3")
    gm.click("+ Hour")
    expect(hint).to_contain_text("Guard is poisoned")
    gm.click("Undo")
    expect(hint).to_contain_text("Step 3 of 3")

    stats = {"stamina": 0, "resolve": 0}
    api.do("token.sync", tokens=[{"id": "guard", "stats": stats}])
    api.do("clock.advance", by="1 hour", dice=[19])
    expect(hint).to_contain_text("rolled well enough to recover")
    gm.click("Make it a failure")
    expect(hint).to_contain_text("Guard is poisoned")

    gm.click("Dismiss this hint")
    gm.page.reload()
    gm.connected()
    expect(hint).to_be_hidden()


def test_a_table_that_plays_one_game_sees_no_other(gm, player, api):
    api.do("affliction.expose", token="rogue", affliction="symptom/opium")
    player.click("Treat…")
    treatments = player.field("Treatment")
    expect(treatments).to_contain_text("Treat Poison")

    gm.click("Table settings")
    for name in ("Recovery", "Staged (Pathfinder)", "Symptom", "Virulence"):
        gm.field(name).uncheck()
    gm.submit("Save")

    expect(treatments).not_to_contain_text("Treat Poison")
    expect(treatments).to_contain_text("Lesser Restoration")
    expect(player.panel.get_by_text("Con save 1")).to_be_visible()
    expect(player.panel).not_to_contain_text("Stamina")
    # What had begun is still in sight.
    expect(player.panel).to_contain_text("AWR 8 (usually 10)")
    expect(gm.entry("Serpent Venom")).to_be_visible()
    expect(gm.entry("Rattlesnake")).to_be_hidden()

    gm.token("Medic").click()
    gm.click("Edit Medic")
    expect(gm.field("Stamina")).to_have_count(0)
    before = api.view("medic")["stats"]
    gm.field("Con save").fill("")
    gm.submit("Save")
    del before["con_save"]
    assert api.view("medic")["stats"] == before


def test_a_card_says_what_lingers_and_how_it_ends(player, api):
    api.do("affliction.expose", token="rogue", affliction="staged/gallows-mist", dice=[10, 1])
    expect(player.card("Gallows mist")).to_contain_text("Stage 1 of 2")
    expect(player.card("Gallows mist")).to_contain_text("With help or supplies: Cleanse")
    expect(player.card("Lingering")).to_contain_text("Frightened 1: falls by 1 at the end")
    expect(player.log).to_contain_text("1d6 = 1")
    expect(player.log).not_to_contain_text("Rolled 1")
