"""The GM's hand in a roll."""

import re

from playwright.sync_api import expect


def test_the_gm_changes_a_roll_of_the_last_command(gm, player, api):
    api.do("affliction.expose", token="rogue", affliction="recovery/rattlesnake", dice=[2])
    change = "Change Rogue’s roll"
    latest = gm.log.get_by_role("listitem").last

    gm.choose(change, "Enter real dice…")
    gm.field("The die shows").fill("3")
    gm.submit("Use these dice")
    expect(latest).to_contain_text(re.compile("3 . 5 = 8 against 14.*Dice entered by the GM", re.S))
    gm.choose(change, "Make it a success")
    for screen in (gm, player):
        expect(screen.log).to_contain_text("Result set by the GM")
    expect(player.button(change)).to_be_hidden()
    assert api.view("rogue")["afflictions"] == []
    gm.choose(change, "Roll again")
    expect(latest).to_contain_text("Rolled again by the GM")

    gm.click("+ Round")
    expect(gm.button(change)).to_be_hidden()
    gm.click("Undo")
    expect(gm.button(change)).to_be_visible()


def test_an_earlier_roll_of_a_command_is_the_one_changed(gm, api, frail_guard):
    api.do("affliction.expose", token="guard", affliction="recovery/rattlesnake", dice=[2])
    api.do("clock.advance", by="2 hours", dice=[7, 9])
    gm.log.locator("p", has_text="7 − 20").get_by_role("button").click()
    gm.page.get_by_role("menuitem", name="Make it a success").click()
    expect(gm.log.locator("p", has_text="Result set by the GM")).to_contain_text("Guard: 7 − 20")


def test_a_roll_behind_a_summary_is_changed(gm, api, frail_guard):
    api.do("token.sync", tokens=[{"id": "guard", "health": {"value": 900, "max": 900}}])
    api.do("affliction.expose", token="guard", affliction="recovery/rattlesnake")
    api.do("clock.advance", by="30 hours")
    gm.log.get_by_text("Show the rolls").click()
    gm.button("Change Guard’s roll").first.click()
    gm.page.get_by_role("menuitem", name="Make it a success").click()
    expect(gm.log).to_contain_text("Guard: 30 saves, 29 failed")
    expect(gm.log).to_contain_text("The GM changed a roll")
