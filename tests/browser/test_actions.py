from playwright.sync_api import expect


def test_a_player_coats_wipes_and_uses_doses_that_the_gm_gave(gm, player, frail_guard):
    gm.token("Rogue").click()
    gm.panel.get_by_role("button", name="Give…").click()
    gm.field("Dose or remedy").select_option(label="Bleach")
    gm.field("How many").fill("3")
    gm.submit("Give")

    player.token("Rogue").click()
    darts = player.panel.get_by_role("listitem").filter(has_text="Darts")
    player.drag(player.panel.get_by_text("Bleach × 3"), darts)
    expect(darts).to_contain_text("Bleach")
    player.click("Wipe Darts clean")
    expect(darts).not_to_contain_text("Bleach")

    player.click("Coat Dagger")
    player.field("Coating").select_option(label="Bleach × 2")
    player.submit("Coat")

    player.click("Use Bleach")
    player.field("Who is exposed").select_option(label="Guard")
    player.field("How it arrives").select_option(label="Consumed")
    player.submit("Use")
    gm.shows("Guard", "Health 16 of 20")
    expect(player.button("Use Bleach")).to_be_hidden()


def test_a_secret_affliction_is_revealed_treated_and_cured(gm, player, api):
    api.do("token.sync", tokens=[{"id": "rogue", "stats": {"stamina": -2, "resolve": -2}}])
    gm.token("Rogue").click()
    gm.panel.get_by_role("button", name="Expose…").click()
    gm.field("Substance or affliction").select_option(label="Heroin")
    gm.field("Secret").check()
    gm.submit("Expose")

    player.token("Rogue").click()
    expect(player.panel).to_contain_text("Forgetful")
    expect(player.page.get_by_text("Heroin")).to_have_count(0)

    # A botch adds an addiction, which has a card of its own.
    card = gm.panel.get_by_role("region", name="Afflictions")
    card.get_by_role("button", name="More for Heroin").click()
    card.get_by_role("menuitem", name="Reveal…").click()
    gm.submit("Reveal")
    expect(player.panel).to_contain_text("Wears off in 12 hours")

    player.click("Treat…")
    player.field("Treatment").select_option(label="Medical help")
    player.submit("Treat")
    expect(player.panel).to_contain_text("Wears off in 6 hours")

    gm.click("Dismiss Forgetful")
    expect(player.panel).not_to_contain_text("Forgetful")
    card.get_by_role("button", name="Cure Heroin").click()
    expect(player.log).to_contain_text("Rogue is cured of Heroin")


def test_a_refusal_outside_a_form_is_shown(gm, api):
    api.do("token.sync", tokens=[{"id": "guard", "stats": {}}])
    gm.drag(gm.entry("Rattlesnake"), gm.token("Guard"))
    expect(gm.page.get_by_role("alert")).to_contain_text("stamina", ignore_case=True)


def test_in_a_melee_a_token_brings_out_its_weapons_when_dragged_over(gm, api):
    rogue = api.view("rogue")["position"]
    api.do("token.move", token="guard", position={"x": rogue["x"], "y": rogue["y"] + 1})
    gm.drag(gm.entry("Curare"), gm.token("Rogue"), gm.weapon("Rogue", "Darts"))
    expect(gm.log).to_contain_text("Curare now coats Rogue’s Darts")
    expect(gm.log).not_to_contain_text("is exposed")
