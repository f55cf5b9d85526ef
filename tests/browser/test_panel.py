"""What the `symptom` and `virulence` rules add to the catalog and the panel."""

from playwright.sync_api import expect


def test_the_catalog_is_filtered_and_marks_invented_and_restricted_entries(gm):
    expect(gm.entry("Cyanide").get_by_role("img", name="Restricted")).to_be_visible()
    gm.entry("Stillthorn").click()
    expect(gm.catalog).to_contain_text("Invented for vtt-bridge")
    gm.entry("Falling").click()
    expect(gm.catalog).not_to_contain_text("Invented for vtt-bridge")
    expect(gm.entry("Antitoxin")).to_be_visible()
    gm.catalog.get_by_role("searchbox").clear()
    expect(gm.catalog).not_to_contain_text("Antitoxin")
    gm.catalog.get_by_label("Rule set").select_option(label="Symptom")
    gm.catalog.get_by_label("Kind").select_option(label="Disease")
    expect(gm.catalog).to_contain_text("Wound infection")
    for other in ("Falling", "Rabies"):
        expect(gm.catalog).not_to_contain_text(other)


def test_a_running_hazard_shows_its_penalties_takes_a_call_and_is_switched_off(gm, api):
    api.do("affliction.expose", token="guard", affliction="symptom/sleep-deprivation")
    api.do("clock.advance", by="1 day", dice=[20, 20])
    gm.token("Guard").click()
    expect(gm.panel).to_contain_text("END 7 (usually 10)")
    gm.choose("More for Sleep deprivation", "Call a save: idle")
    expect(gm.log).to_contain_text("Save against unconsciousness")
    gm.click("Switch off Sleep deprivation")
    expect(gm.panel).not_to_contain_text("usually")


def test_a_rest_refills_pooled_end(gm, player, api):
    api.do("affliction.expose", token="rogue", affliction="symptom/end-damage", amount=3)
    for screen in (gm, player):
        screen.token("Rogue").click()
    expect(player.panel).to_contain_text("Pooled END 5 of 8")
    gm.choose("More for Rogue", "Long rest")
    expect(player.panel).not_to_contain_text("Pooled END")


def test_wounds_fill_a_track_and_a_fast_poison_is_played_out(gm, player, api):
    api.do("table.configure", settings={"virulence.light_boxes": 5})
    api.do("affliction.expose", token="rogue", affliction="virulence/viper")
    api.do("clock.advance", by="10 minutes", dice=[5])
    player.token("Rogue").click()
    expect(player.panel.get_by_role("img", name="Light: 1 of 5")).to_be_visible()
    expect(player.log).to_contain_text("Rogue: 5 against mastery 6, success")

    api.do("affliction.expose", token="guard", affliction="symptom/suffocation")
    gm.token("Guard").click()
    gm.click("Play it out")
    gm.shows("Guard", "Health 0 of 12")


def test_a_player_gives_first_aid_to_a_neighbour_only(player, api):
    api.do("affliction.expose", token="guard", affliction="virulence/viper")
    player.token("Guard").click()
    player.click("Treat…")
    player.field("Treatment").select_option(label="First aid")
    player.click("Treat")
    expect(player.dialog.get_by_role("alert")).to_contain_text("next to Guard")
    api.do("token.move", token="guard", position={"x": 5, "y": 4})
    player.submit("Treat")
    expect(player.log).to_contain_text("Rogue treats Guard: First aid")


def test_the_gm_has_first_aid_change_the_virulence(gm, api):
    api.do("affliction.expose", token="guard", affliction="virulence/viper")
    gm.token("Guard").click()
    gm.click("First aid")
    gm.field("Helper").select_option(label="Medic")
    gm.field("The result changes").select_option(label="The virulence")
    gm.submit("Treat")
    api.do("history.amend", dice=[5])
    expect(gm.card("Viper")).to_contain_text("Virulence 12")


def test_a_remedy_is_given_and_taken(gm, player, api):
    api.do("affliction.expose", token="rogue", affliction="symptom/wound-infection")
    api.do("clock.advance", by="12 hours", dice=[1, 20])
    player.token("Rogue").click()
    expect(player.card("Wound infection")).to_contain_text("Level 1")
    expect(player.button("Antibiotics")).to_be_hidden()
    gm.token("Rogue").click()
    gm.click("Give…")
    gm.field("Dose or remedy").select_option(label="Antibiotics")
    gm.submit("Give")
    player.click("Antibiotics")
    expect(player.log).to_contain_text("Rogue is treated: Antibiotics")
    expect(player.panel).not_to_contain_text("Antibiotics × 1")


def test_a_carrier_is_marked_for_the_gm_alone(gm, player, api):
    api.do("affliction.expose", token="ghoul", affliction="recovery/rabies", dice=[1])
    gm.shows("Ghoul", "contagious")
    api.do("clock.advance", by="1 minute")
    expect(player.clock).to_have_text("Day 1, 00:01")
    expect(player.token("Ghoul")).to_have_accessible_name("Ghoul")


def test_only_a_vampire_feeds(player, api):
    player.token("Rogue").click()
    expect(player.button("Treat…")).to_be_visible()
    expect(player.button("Feed…")).to_be_hidden()
    api.do("token.sync", tokens=[{"id": "rogue", "traits": ["vampire"]}])
    api.do("affliction.expose", token="guard", affliction="recovery/heroin", dice=[2])
    player.click("Feed…")
    player.field("Prey").select_option(label="Guard")
    player.submit("Feed")
    expect(player.card("Drugged blood")).to_be_visible()


def test_the_gms_cards_say_which_affliction_and_coating_are_secret(gm, api):
    for entry, secret in [("malaria", True), ("influenza", False)]:
        sickness = {"affliction": f"recovery/{entry}", "secret": secret}
        api.do("affliction.expose", token="rogue", **sickness, dice=[1])
    for weapon, secret in [("dagger", True), ("darts", False)]:
        venom = {"affliction": "recovery/curare", "secret": secret}
        api.do("weapon.coat", token="rogue", weapon=weapon, **venom)
    gm.token("Rogue").click()
    expect(gm.card("Darts")).to_contain_text("Curare")
    for secret, known in [("Malaria", "Influenza"), ("Dagger", "Darts")]:
        expect(gm.card(secret)).to_contain_text("Secret")
        expect(gm.card(known)).not_to_contain_text("Secret")


def test_an_effect_that_the_rules_cannot_play_is_labelled(gm, api):
    entry = {"id": "srd5/x", "extends": "srd5/malice", "name": "Spite", "notes": ["It hiccups."]}
    api.do("entry.save", entry=entry)
    api.do("affliction.expose", token="guard", affliction="srd5/x", dice=[1])
    gm.token("Guard").click()
    expect(gm.card("Spite")).to_contain_text("Play by hand: It hiccups.")
