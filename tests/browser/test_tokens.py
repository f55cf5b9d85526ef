from playwright.sync_api import expect


def test_the_gm_adds_edits_and_removes_a_token(gm, player, api):
    gm.click("Add token")
    gm.field("Name").fill("Bandit")
    gm.click("Add a weapon")
    gm.field("Weapon’s name").fill("Club")
    gm.click("Add a condition")
    gm.field("Condition").select_option(label="Sick")
    gm.field("Grade").select_option(label="Grave")
    gm.submit("Add token")
    player.shows("Bandit", "Sick (grave)")
    expect(gm.button("Strike with Club")).to_be_visible()

    gm.drag(gm.entry("Rattlesnake"), gm.token("Bandit"))
    expect(gm.log).to_contain_text("against 14")

    gm.click("Edit Bandit")
    gm.field("Health").fill("3")
    gm.click("Remove this condition", "Remove this weapon")
    gm.submit("Save")
    gm.click("Take health")
    gm.shows("Bandit", "Health 2 of 10")
    expect(player.token("Bandit")).to_have_accessible_name("Bandit")
    expect(gm.panel).not_to_contain_text("Club")

    gm.click("Remove Bandit")
    gm.submit("Remove")
    expect(player.token("Bandit")).to_be_hidden()


def test_an_edit_keeps_damage_that_landed_while_it_was_open(gm, api, frail_guard):
    gm.token("Guard").click()
    gm.click("Edit Guard")
    api.do("affliction.expose", token="guard", affliction="recovery/bleach")
    gm.field("Name").fill("Sentry")
    gm.submit("Save")
    gm.shows("Sentry", "Health 16 of 20")
    assert api.view("guard")["sheet"]["conditions"] == []


def test_a_hidden_token_leaves_the_players_map(gm, player):
    expect(player.token("Ghoul")).to_be_visible()
    gm.token("Ghoul").click()
    gm.click("Edit Ghoul")
    gm.field("Hidden from players").check()
    gm.submit("Save")
    expect(player.token("Ghoul")).to_be_hidden()


def test_a_player_moves_their_own_token_and_no_other(gm, player, api):
    post = api.view("guard")["position"]
    player.move("Guard", onto="Medic")
    player.move("Rogue", onto="Captain")
    player.token("Rogue").press("ArrowLeft")
    player.token("Rogue").press("ArrowUp")

    captain = api.view("captain")["position"]
    square = gm.token("Rogue").locator("..")
    expect(square).to_have_css("--y", str(captain["y"] - 1))
    expect(square).to_have_css("--x", str(captain["x"] - 1))
    assert api.view("guard")["position"] == post


def test_html_in_names_stays_text(gm, player, api):
    name = '<img src="/nowhere"><b>Bold</b>'
    api.do(
        "token.sync", tokens=[{"id": "rogue", "name": name, "weapons": [{"id": "w", "name": name}]}]
    )
    api.do("weapon.hit", token="rogue", weapon="w", target="guard")
    for screen in (gm, player):
        screen.token(name).click()
        expect(screen.panel.get_by_role("heading", name=name)).to_be_visible()
        expect(screen.log).to_contain_text(f"{name} hits Guard with {name}")
        expect(screen.page.locator("img, b")).to_have_count(0)


def test_each_press_changes_health_however_quickly_they_come(gm):
    gm.token("Captain").click()
    gm.panel.get_by_label("Health to take or restore").fill("4")
    gm.button("Take health").evaluate("button => [1, 2, 3].forEach(() => button.click())")
    gm.shows("Captain", "Health 2 of 14")
    gm.panel.get_by_label("Health to take or restore").fill("50")
    gm.click("Restore health")
    gm.shows("Captain", "Health 14 of 14")


def test_a_fight_needs_someone_in_it(gm):
    gm.click("Fight…")
    for name in ("Captain", "Ghoul", "Guard", "Medic", "Rogue"):
        gm.field(name).uncheck()
    gm.click("Start")
    expect(gm.dialog.get_by_role("alert")).to_have_text("Tick at least one token.")
