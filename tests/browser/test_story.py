import re

from playwright.sync_api import expect

FAILED_SAVE = re.compile(r"Guard: \d+ − 20 = −?\d+ against 14, (failed|botched)")


def test_venom_goes_from_the_catalog_to_a_dagger_to_a_guard(server, visit, gm, frail_guard):
    expect(gm.page.get_by_role("note")).to_contain_text("drag Rattlesnake")
    gm.click("Players", "New link for Player 1")
    player = visit(gm.field("Invite link for Player 1").input_value()).connected()
    gm.click("Close")

    gm.drag(gm.entry("Rattlesnake"), gm.token("Rogue"), gm.weapon("Rogue", "Dagger"))

    player.token("Rogue").click()
    expect(player.panel).to_contain_text(re.compile(r"Rattlesnake.*1 hit left", re.S))
    player.click("Strike with Dagger")
    player.token("Guard").click()
    player.click("Hit")
    expect(gm.log).to_contain_text(FAILED_SAVE)
    expect(player.log).to_contain_text("Rogue hits Guard with Dagger")
    expect(player.panel).not_to_contain_text("1 hit left")

    gm.click("+ Hour")
    for screen in (player, gm):
        expect(screen.map.get_by_text("−4")).to_be_visible()

    def the_guard_is_poisoned():
        gm.shows("Guard", "Health 16 of 20")
        for screen in (gm, player):
            screen.shows("Guard", "Poisoned (grave)")
            screen.token("Guard").click()
            expect(screen.panel).to_contain_text("Fever")
            expect(screen.log.get_by_text("Guard takes 4")).to_have_count(1)
        expect(gm.panel).to_contain_text("0 of 5 successes")
        expect(gm.panel).to_contain_text("Next save in 1 hour")
        expect(player.panel).not_to_contain_text(re.compile("Health|Rattlesnake"))

    the_guard_is_poisoned()

    server.stop()
    expect(player.status).to_contain_text("No connection")
    server.start()
    gm.connected(), player.connected()
    the_guard_is_poisoned()

    for screen in (gm, player):
        screen.page.reload()
    the_guard_is_poisoned()

    gm.click("Next save")
    expect(player.log.get_by_text("Guard takes 4")).to_have_count(2)


def test_the_same_by_keyboard_alone(gm, frail_guard):
    keyboard = gm.page.keyboard
    gm.tab_to(gm.catalog.get_by_role("searchbox"))
    keyboard.type("rattle")
    gm.press(gm.catalog.get_by_role("button", name="Rattlesnake"))
    gm.press(gm.button("Coat…"))
    for field, text in [("Token", "Rogue"), ("Weapon", "Dagger")]:
        gm.tab_to(gm.field(field))
        keyboard.type(text)
    gm.press(gm.button("Coat"))
    expect(gm.dialog).to_be_hidden()

    gm.press(gm.token("Rogue"))
    expect(gm.panel.get_by_role("heading", name="Rogue")).to_be_focused()
    gm.press(gm.button("Strike with Dagger"))
    gm.tab_to(gm.panel.get_by_label("Target"))
    keyboard.type("Guard")
    gm.press(gm.button("Hit"))
    expect(gm.log).to_contain_text(FAILED_SAVE)

    keyboard.press("Escape")
    expect(gm.token("Rogue")).to_be_focused()
