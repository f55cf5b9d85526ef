import pytest
from playwright.sync_api import expect

from tests.forecast.asking import token

CRAWLER = "staged/cellar-crawler"


@pytest.fixture
def party(api):
    stats = {"stamina": 2, "resolve": 2, "fortitude": 6}
    rogue = token(12, "rogue", **stats)
    medic = token(30, "medic", **stats | {"fortitude": 10, "medicine": 12}) | {"owners": ["sam"]}
    api.do("token.sync", tokens=[rogue, medic])


def row(within, name):
    return within.get_by_role("row", name=name).first.get_by_role("cell")


def test_the_panel_charts_a_running_affliction_for_the_gm_alone(gm, player, api, party):
    api.do("affliction.expose", token="rogue", affliction=CRAWLER, dice=[9, 2])
    gm.token("Rogue").click()
    card = gm.card("Cellar crawler")
    card.get_by_text("Forecast").click()
    chart = card.get_by_role("figure", name="How the odds move with time")
    expect(chart).to_contain_text("After 6 rounds: 0% resisted, 68% recovered, 32% down")
    expect(card).to_contain_text("These odds are exact.")
    expect(row(card, "Lesser antidote")).to_have_count(3)
    expect(card).to_contain_text("choose a helper with the skill")
    card.get_by_role("combobox").select_option(label="Medic")
    expect(row(card, "Treat Poison")).to_have_count(3)

    api.do("clock.advance", by="1 round", dice=[9, 4])  # At stage 2, only a 20 ends it at once.
    expect(chart).to_contain_text("After 1 round: 0% resisted, 5% recovered, 0% down")

    player.token("Rogue").click()
    expect(player.card("Cellar crawler")).to_be_visible()
    expect(player.page.get_by_text("Forecast")).to_have_count(0)


def test_the_catalog_gives_the_odds_against_the_party_or_anyone(gm, party):
    gm.entry("Rattlesnake").click()
    gm.click("Forecast…")
    expect(row(gm.dialog, "Rogue")).to_have_text(["55%", "27%", "18%", "3.7"])
    expect(gm.dialog.get_by_role("rowheader")).to_have_text(["Medic", "Rogue"])
    gm.field("Doses").fill("2")
    gm.page.keyboard.press("Enter")
    expect(row(gm.dialog, "Rogue").first).to_have_text("30%")
    gm.press(gm.button("Medic"))
    expect(gm.dialog.get_by_role("figure")).to_contain_text("At once: 30% resisted")
    gm.field("Against").select_option(label="Ghoul")
    expect(gm.dialog.get_by_role("figure")).to_contain_text("At once: 100% resisted")


def test_the_editors_odds_follow_an_unsaved_entry(gm, party):
    gm.entry("Cellar crawler").click()
    gm.click("Copy and change")
    expect(row(gm.dialog, "Rogue")).to_have_text(["50%", "32%", "18%", "3.5"])
    text = gm.dialog.get_by_role("textbox", name="The entry")
    text.fill(text.input_value().replace("dc: 17", "dc: 21"))
    expect(row(gm.dialog, "Rogue").first).to_have_text("30%")
    plain = row(gm.dialog, "Rogue").nth(2).inner_text()
    text.fill(text.input_value() + "traits: [virulent]\n")
    expect(row(gm.dialog, "Rogue").nth(2)).not_to_have_text(plain)


def test_a_skip_is_previewed_and_not_made(gm, api, party):
    for name in ("rogue", "medic"):
        api.do("affliction.expose", token=name, affliction="recovery/smallpox", dice=[2])
    before = api.do("table.snapshot")
    gm.click("Skip…")
    gm.field("How long").fill("10 dyas")
    gm.click("Preview")
    expect(gm.dialog).to_contain_text("Did you mean 'days'?")
    gm.field("How long").fill("3 days")
    gm.click("Preview")
    expect(gm.dialog).to_contain_text("1 token is likely to go down.")
    expect(row(gm.dialog, "Rogue")).to_have_text(["100%", "2 days", "12.0"])
    assert api.do("table.snapshot") == before


def test_a_running_case_keeps_its_odds_when_its_entry_is_edited(api, party):
    block = "Saving Throw DC 19 Fortitude; Stage 1 1d6 poison damage (1 round)"
    api.do("entry.save", entry=api.do("catalog.import", text=block, name="Moth Kiss")["entry"])
    case = {"token": "rogue", "affliction": "staged/moth-kiss"}
    api.do("affliction.expose", **case, dice=[9, 2])
    before = api.do("forecast.affliction", **case)["forecast"]
    harder = api.do("entry.read", affliction=case["affliction"])["text"].replace("1d6", "4d6")
    api.do("entry.save", text=harder, replaces=case["affliction"])
    assert api.do("forecast.affliction", **case)["forecast"] == before
