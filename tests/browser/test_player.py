"""One click on my token says what is wrong, what it does, when it next matters and what helps."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import barriers

# An entry, its dice, a wait with its dice, and what its card then says, in order.
CARDS = [
    (
        ("recovery/rattlesnake", [2], "1 hour", [2]),
        "Poisoned (grave)|Next save in 1 hour|Stamina + Resolve against 14"
        "|Damage: 4 before each save|0 of 5 successes|No treatment would help now",
    ),
    (
        ("srd5/pale-tincture", [2, 1], 0, []),
        "Poisoned|Next save in 1 day|Constitution DC 16|On a failure: 1d6 damage|Treatments",
    ),
    (
        ("staged/widows-nettle", [12, 1], 0, []),
        "Stage 1 of 2|Next save in 1 round|Fortitude DC 20|Damage at this stage: 1d6 poison"
        "|Ends in 4 rounds at the latest|Treat Poison",
    ),
    (
        ("symptom/wound-infection", [], "12 hours", [1, 20]),
        "Level 1|Fever|Next save in 12 hours|END against 20|On a success: it halts"
        "|On a failure: it rises a level, and costs 1 BLD|With help or supplies: Antibiotics",
    ),
    (
        ("virulence/viper", [], "10 minutes", [5]),
        "Virulence 14|Poisoned|Next save in 10 minutes|On a success: a light wound"
        "|On a failure: a serious wound|Antivenom",
    ),
]


@pytest.mark.parametrize("width", [1360, 375])
def test_a_card_answers_in_every_rule_set(visit, invite_link, api, width):
    player = visit(invite_link, width=width, height=667).connected()
    cards = player.panel.get_by_role("region", name="Afflictions")
    for (entry, dice, wait, later_dice), says in CARDS:
        api.do("affliction.expose", token="rogue", affliction=entry, dice=dice)
        if wait:
            api.do("clock.advance", by=wait, dice=later_dice)
        in_order = ".*".join(map(re.escape, says.split("|")))
        expect(cards).to_contain_text(re.compile(in_order, re.S))
        player.token("Rogue").click()
        expect(cards).to_be_in_viewport(ratio=0.99)
        assert barriers(player, ["vb-app", "vb-token-panel"]) == []
        for _ in range(2 if wait else 1):
            api.do("history.undo")
        expect(cards).to_be_hidden()


def test_a_screen_reader_is_told_whose_a_token_is_and_where_it_goes(player):
    rogue = player.token("Rogue")
    expect(rogue).to_have_accessible_description(re.compile("^Your token · Column 5, row 5"))
    expect(player.token("Guard")).to_have_accessible_description("Column 8, row 5")
    rogue.press("ArrowRight")
    expect(player.page.locator("vb-map [aria-live]")).to_have_text("Column 6, row 5")
    expect(player.page.get_by_role("list", name="Requests that wait")).to_have_count(0)


def test_the_page_fits_a_phone(visit, invite_link):
    phone = visit(invite_link, width=375, height=720).connected()
    expect(phone.token("Rogue")).to_be_in_viewport()
    phone.click("Log")
    phone.move("Rogue", onto="Medic")
    expect(phone.token("Rogue")).to_have_accessible_description(re.compile("Column 3, row 7"))
    expect(phone.log).to_be_visible()  # A move is not a click.
    phone.token("Rogue").press("Enter")
    phone.click("Strike with Dagger")
    phone.panel.get_by_label("Target").select_option(label="Guard")
    phone.click("Miss", "Other uses of Liquor")
    expect(phone.page.get_by_role("menu")).to_be_in_viewport(ratio=1)
    phone.page.keyboard.press("Escape")
    phone.click("Log")
    expect(phone.log.get_by_text("Rogue misses Guard")).to_be_visible()
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 375


def test_escape_calls_off_a_strike_after_a_click_on_the_floor(player):
    player.click("Strike with Dagger")
    expect(player.button("Hit")).to_be_visible()
    player.map.click(position={"x": 20, "y": 20})
    player.page.keyboard.press("Escape")
    expect(player.button("Hit")).to_be_hidden()
