import re

from playwright.sync_api import expect

from tests.browser.screen import FAILED_SAVE


def test_a_player_sees_damage_land_on_another_but_not_its_cause(gm, player, api, frail_guard):
    for screen in (gm, player):  # A number over a token's head would soon fade.
        devtools = screen.page.context.new_cdp_session(screen.page)
        devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    api.do("affliction.expose", token="guard", affliction="recovery/rattlesnake")
    api.do("clock.advance", by="1 hour")
    for screen in (gm, player):
        expect(screen.map.locator(".floater")).to_have_text(["−4"])
    api.do("clock.advance", by="2 hours")
    expect(player.map.locator(".floater")).to_have_text(["−8"])

    player.page.reload()
    player.token("Guard").click()
    expect(player.panel).to_contain_text("Fever")
    expect(player.log.get_by_text("Guard takes 4")).to_have_count(3)
    expect(player.panel).not_to_contain_text(re.compile("Health|Rattlesnake"))


def test_a_guard_is_poisoned_by_keyboard_alone(gm, frail_guard):
    keyboard = gm.page.keyboard
    gm.tab_to(gm.catalog.get_by_role("searchbox"))
    keyboard.type("rattle")
    gm.press(gm.catalog.get_by_role("button", name="Rattlesnake"))
    gm.press(gm.button("Coat…"))
    for field, text in [("Token", "Rogue"), ("Weapon", "Dagger")]:
        gm.arrow_to(gm.field(field), text)
    gm.press(gm.button("Coat"))
    expect(gm.dialog).to_be_hidden()

    gm.press(gm.token("Rogue"))
    expect(gm.panel.get_by_role("heading", name="Rogue")).to_be_focused()
    gm.press(gm.button("Strike with Dagger"))
    gm.arrow_to(gm.panel.get_by_label("Target"), "Guard")
    gm.press(gm.button("Hit"))
    expect(gm.log).to_contain_text(FAILED_SAVE)

    keyboard.press("Escape")
    expect(gm.token("Rogue")).to_be_focused()
