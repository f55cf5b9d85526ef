import re

from playwright.sync_api import expect


def give(api, entry, count=1):
    api.do("dose.give", token="rogue", affliction=f"recovery/{entry}", count=count)


def test_a_cloth_shows_its_attack_and_may_miss(gm, player, api, frail_guard):
    give(api, "chloroform", 2)
    player.token("Rogue").click()

    def attack(outcome):
        player.click("Use Chloroform")
        player.field("Who is exposed").select_option(label="Guard")
        expect(player.dialog).to_contain_text("Brawl against the target’s Defence + 3")
        player.field(outcome).check()
        player.submit("Use")

    attack("Miss")
    expect(player.panel).to_contain_text("Chloroform × 1")
    expect(gm.log).to_contain_text("The attack misses Guard")
    attack("Hit")
    player.shows("Guard", "Unconscious")


def test_a_gift_held_by_a_clean_grip_is_thrown_away(gm):
    gm.token("Medic").click()
    gm.choose("More for Medic", "Dose food or a gift…")
    gm.field("Substance").select_option("recovery/poison-dart-frog")
    gm.field("What it is").fill("Ring")
    gm.field("Held by a clean grip").check()
    gm.submit("Prepare")
    gm.click("Throw Ring away")
    expect(gm.log).to_contain_text("Medic throws Ring away")
    expect(gm.log).not_to_contain_text("is exposed")


def test_a_cloud_is_dropped_unarmed_then_armed_moved_and_cleared(gm, player):
    gm.drag(gm.entry("Tear gas"), gm.map.locator(".floor"), at=(7.5 / 14, 5.5 / 9))
    gm.field("Radius in squares").fill("1")
    gm.field("Unarmed").check()
    gm.submit("Place")
    cloud = re.compile("^Cloud of Tear gas")
    expect(gm.button(cloud)).to_have_accessible_name(re.compile("Unarmed · Clears in 1 minute"))
    expect(player.map.get_by_text("Gas cloud")).to_be_hidden()

    gm.choose(cloud, "Arm")
    expect(gm.log).to_contain_text("Guard is exposed to Tear gas")
    expect(player.map.get_by_text("Gas cloud")).to_be_visible()
    gm.choose(cloud, "Move")
    gm.pick_square("Captain")
    expect(gm.log).to_contain_text("Captain is exposed to Tear gas")
    gm.choose(cloud, "Clear away")
    expect(player.map.get_by_text("Gas cloud")).to_be_hidden()


def test_a_player_throws_gas_by_keyboard(gm, player, api):
    give(api, "tear-gas")
    keyboard = player.page.keyboard
    player.press(player.token("Rogue"))
    expect(player.panel.get_by_role("heading", name="Rogue")).to_be_focused()
    player.press(player.button("Other uses of Tear gas"))
    expect(player.page.get_by_role("menuitem", name="Throw as a cloud…")).to_be_focused()
    keyboard.press("Enter")
    expect(player.button("Column 5, row 5")).to_be_focused()
    keyboard.press("Escape")
    expect(player.button("Other uses of Tear gas")).to_be_focused()
    player.choose("Other uses of Tear gas", "Throw as a cloud…")
    expect(player.button("Column 5, row 5")).to_be_focused()
    for key in ["ArrowRight"] * 3 + ["Enter"]:
        keyboard.press(key)
    expect(player.dialog).to_contain_text("Dexterity + Athletics")
    player.press(player.button("Throw"))
    expect(gm.log).to_contain_text("Guard is exposed to Tear gas")
    expect(gm.log).not_to_contain_text("Rogue is exposed")
