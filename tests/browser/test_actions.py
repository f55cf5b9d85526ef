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
