from playwright.sync_api import expect


def test_undo_takes_back_an_hour_and_strikes_its_lines(gm, player, api, frail_guard):
    start = gm.clock.inner_text()
    api.do("affliction.expose", token="guard", affliction="recovery/rattlesnake")
    gm.click("+ Hour")
    gm.shows("Guard", "Health 16 of 20")
    gm.click("Undo")
    gm.shows("Guard", "Health 20 of 20")
    player.page.reload()
    for screen in (gm, player):
        expect(screen.clock).to_have_text(start)
        line = screen.log.locator("p", has_text="Guard takes 4")
        expect(line).to_have_css("text-decoration-line", "line-through")


def test_a_skip_gives_a_summary_with_its_rolls_a_click_away(gm, api, frail_guard):
    api.do("token.sync", tokens=[{"id": "guard", "health": {"value": 900, "max": 900}}])
    api.do("affliction.expose", token="guard", affliction="recovery/rattlesnake")
    gm.click("Skip…")
    gm.field("How long").fill("a while")
    gm.click("Move the clock")
    expect(gm.dialog.get_by_role("alert")).to_have_text("'while' is not a unit of time.")

    gm.field("How long").fill("4 days 4 hours")
    gm.submit("Move the clock")
    expect(gm.log).to_contain_text("Guard: 100 saves, 100 failed; took 400 damage")
    expect(gm.log.get_by_text("Recovery roll")).to_have_count(0)
    gm.log.get_by_text("Show the rolls").click()
    expect(gm.log.get_by_text("Recovery roll")).to_have_count(100)


def test_a_crowds_summaries_are_folded(gm, api):
    sheet = {"stats": {"stamina": -10, "resolve": -10}, "health": {"value": 20, "max": 20}}
    crowd = [sheet | {"id": f"pirate-{n}", "name": f"Pirate {n}"} for n in range(50)]
    api.do("token.sync", tokens=crowd)
    for token in crowd:
        api.do("affliction.expose", token=token["id"], affliction="recovery/rattlesnake")
    gm.click("+ Hour", "Show 39 more lines")
    expect(gm.log.get_by_text("1 save, 1 failed")).to_have_count(50)


def test_settings_change_the_length_of_a_round(gm, api):
    gm.click("Table settings")
    gm.field("Length of a round").fill("10")
    gm.field("Starting hour").fill("7")
    gm.dialog.get_by_text("Virulence rules").click()
    gm.field("Boxes for light wounds").fill("5")
    gm.submit("Save")
    assert api.do("table.snapshot")["table"]["settings"]["virulence.light_boxes"] == 5
    gm.click("+ Round")
    expect(gm.clock).to_have_text("Day 1, 07:00:10")
    expect(gm.log).to_contain_text("The clock moves on 1 round")


def test_undo_names_what_it_takes_back_and_folds_its_rolls_away(gm, api, frail_guard):
    api.do("token.sync", tokens=[{"id": "guard", "health": {"value": 500, "max": 500}}])
    api.do("affliction.expose", token="guard", affliction="recovery/rabies")
    api.do("clock.advance", by="60 days")
    expect(gm.log.get_by_text("Show the rolls")).to_be_visible()
    expect(gm.button("Undo")).to_have_attribute("title", "Takes back: The clock moves on 60 days")
    gm.click("Undo")
    gm.shows("Guard", "Health 500 of 500")
    expect(gm.log.get_by_text("Show the rolls")).to_be_hidden()


def test_the_time_left_follows_the_clock_both_ways(gm, api, frail_guard):
    api.do("affliction.expose", token="guard", affliction="recovery/rattlesnake", dice=[2])
    gm.token("Guard").click()
    card = gm.card("Rattlesnake venom")
    api.do("clock.advance", by="20 minutes")
    expect(card).to_contain_text("Next save in 40 minutes")
    api.do("history.undo")
    expect(card).to_contain_text("Next save in 1 hour")
