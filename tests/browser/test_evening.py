"""A whole evening, played as docs/gm.md and docs/player.md say. Ben is on a phone.

Whoever rolls has stats that fail every save, or is handed dice, so nothing is left to luck.
"""

import re

from playwright.sync_api import expect

from tests.browser.manual import Manual
from tests.browser.screen import FAILED_SAVE

HOPELESS = dict.fromkeys(("stamina", "resolve", "con_save", "fortitude", "wil"), -40)


def test_an_evening_by_the_manual(gm, api, visit, server, frail_guard):
    evening = Evening(gm, api, visit, server)
    for scene in (
        evening.the_three_first_steps,
        evening.rule_sets_are_chosen,
        evening.a_party_is_made_and_invited,
        evening.blades_are_coated,
        evening.a_fight_goes_by_turns,
        evening.gas_is_placed_and_thrown,
        evening.wine_is_dosed,
        evening.a_roll_is_changed_and_a_poison_treated,
        evening.a_drug_leads_to_addiction,
        evening.hazards_come_and_go,
        evening.a_secret_is_revealed,
        evening.a_disease_runs_for_a_week,
        evening.the_server_restarts,
        evening.a_player_leaves,
    ):
        scene()
    assert (evening.gms.unfound, evening.players.unfound) == (set(), set())


class Evening:
    def __init__(self, gm, api, visit, server):
        self.gm, self.api, self.visit, self.server = gm, api, visit, server
        self.gms, self.players = Manual("gm.md"), Manual("player.md")

    def give(self, token, item, count):
        gm = self.gm
        gm.token(token).click()
        self.gms.press("Give…", gm.panel)
        gm.field("Dose or remedy").select_option(item)
        gm.field("How many").fill(str(count))
        gm.submit("Give")

    def expose(self, token, entry, secret=False):
        gm = self.gm
        gm.token(token).click()
        self.gms.press("Expose…", gm.panel)
        gm.field("Substance or affliction").select_option(entry)
        gm.field("Secret").set_checked(secret)
        gm.submit("Expose")

    def cure(self, token, title):
        self.gm.token(token).click()
        self.gms.press("Cure", self.gm.card(title))
        expect(self.gm.card(title)).to_be_hidden()

    def the_three_first_steps(self):
        gm, hint = self.gm, self.gm.page.get_by_role("note")
        expect(gm.log).to_have_text("Nothing has happened yet.")
        expect(gm.button("Undo")).to_be_disabled()
        expect(hint).to_contain_text("drag Rattlesnake venom")
        gm.drag(gm.entry("Rattlesnake"), gm.token("Rogue"), gm.weapon("Rogue", "Dagger"))
        expect(hint).to_contain_text("Step 2 of 3")
        gm.token("Rogue").click()
        gm.click("Strike with Dagger")
        gm.token("Guard").click()
        gm.click("Hit")
        expect(gm.log).to_contain_text(FAILED_SAVE)
        gm.click("+ Hour")
        gm.shows("Guard", "Health 16 of 20, Poisoned (grave)")
        gm.token("Guard").click()
        expect(gm.card("Rattlesnake")).to_contain_text("0 of 5 successes")
        self.gms.press("Next save", gm.page.get_by_role("banner"))
        gm.shows("Guard", "Health 12 of 20")
        self.gms.press("Undo", gm.page.get_by_role("banner"))
        gm.shows("Guard", "Health 16 of 20")
        self.cure("Guard", "Rattlesnake")
        gm.click("Dismiss this hint")

    def rule_sets_are_chosen(self):
        gm = self.gm
        for plays in (False, True):
            gm.click("Table settings")
            self.gms.find("Rule sets in play", gm.dialog)
            gm.field("Virulence").set_checked(plays)
            gm.submit("Save")
            expect(gm.entry("Viper")).to_be_visible(visible=plays)

    def a_party_is_made_and_invited(self):
        gm = self.gm
        for name, weapon in (("Ilse", "Rapier"), ("Bran", "Axe")):
            self.gms.press("Add token", gm.page)
            gm.field("Name").fill(name)
            gm.field("Health").fill("300")
            gm.click("Add a weapon")
            gm.field("Weapon’s name").fill(weapon)
            gm.submit("Add token")
            gm.shows(name, "Health 300 of 300")
        for token in self.api.do("table.snapshot")["tokens"]:
            stats = token["sheet"]["stats"] | HOPELESS
            self.api.do("token.sync", tokens=[{"id": token["id"], "stats": stats}])

        self.gms.press("Players", gm.page)
        links = {}
        for user, token in (("Ana", "Ilse"), ("Ben", "Bran")):
            gm.field("Invite a new player").fill(user)
            gm.field("Their token").select_option(label=token)
            self.gms.press("Invite", gm.dialog)
            expect(gm.dialog).to_contain_text(f"Plays {token}")
            expect(gm.button("Invite")).to_have_attribute("aria-disabled", "false")
            links[user] = gm.field(f"Invite link for {user}").input_value()
        self.gms.press("New link", gm.dialog)
        expect(gm.field("Invite link for Player 1")).to_be_visible()
        gm.submit("Close")
        self.ana = self.visit(links["Ana"]).connected()
        self.ben = self.visit(links["Ben"], width=375, height=720).connected()
        for screen, token in ((self.ana, "Ilse"), (self.ben, "Bran")):
            expect(screen.panel.get_by_role("heading", name=token)).to_be_visible()
            expect(screen.panel).to_contain_text("Your token")
        gm.click("Edit Bran")
        self.gms.find("Played by", gm.dialog)
        expect(gm.field("Player’s name")).to_have_value("Ben")
        gm.submit("Cancel")

    def blades_are_coated(self):
        gm, ana = self.gm, self.ana
        self.give("Ilse", "recovery/cyanide", 1)
        answers = ((self.players, ana, "Withdraw"), (self.gms, gm, "Deny"), (self.gms, gm, "Allow"))
        for manual, screen, answer in answers:
            expect(ana.panel).to_contain_text("Cyanide × 1")
            self.players.press("Coat…", ana.card("Rapier"))
            ana.submit("Coat")
            expect(ana.approvals).to_contain_text("waiting for the GM")
            expect(gm.approvals).to_contain_text("Ilse wants to coat Rapier with Cyanide")
            manual.press(answer, screen.approvals)
            for either in (ana, gm):
                expect(either.approvals).to_have_count(0)
        expect(ana.card("Rapier")).to_contain_text("Cyanide")
        ana.click("Wipe Rapier clean")
        expect(ana.card("Rapier")).not_to_contain_text("Cyanide")

        self.give("Ilse", "staged/cellar-crawler", 1)
        self.players.find("Carrying", ana.panel)
        ana.drag(ana.panel.get_by_text("Cellar crawler venom × 1"), ana.card("Rapier"))
        expect(ana.card("Rapier")).to_contain_text("1 hit left")

        gm.token("Rogue").click()
        self.gms.press("Coat…", gm.card("Darts"))
        self.gms.press("Spend a dose that the token carries", gm.dialog)
        gm.submit("Coat")
        expect(gm.panel).to_contain_text("Curare × 1")

    def a_fight_goes_by_turns(self):
        gm, ana, ben = self.gm, self.ana, self.ben
        self.gms.press("Fight…", gm.page)
        for name in ("Captain", "Ghoul", "Guard", "Medic", "Rogue"):
            gm.field(name).uncheck()
        gm.field("Initiative of Ilse").fill("17")
        gm.field("Initiative of Bran").fill("9")
        gm.submit("Start")
        strip = ana.page.get_by_role("region", name="Order of turns")
        expect(strip.get_by_role("button")).to_have_text(["Ilse", "Bran"])
        ana.shows("Ilse", "has the turn")

        for outcome, verb in (("Miss", "misses"), ("Hit", "hits")):
            self.players.press("Strike", ana.card("Rapier"))
            ana.token("Bran").click()
            self.players.press(outcome, ana.panel)
            expect(ana.log).to_contain_text(f"Ilse {verb} Bran with Rapier")
        card = ben.panel.get_by_role("region", name="Afflictions")
        expect(card).to_contain_text("Next save in 1 round Fortitude DC 17")
        expect(card).to_contain_text("Damage at this stage: 1d4 poison")

        for _ in range(2):
            self.gms.press("Next turn", gm.page)
        expect(strip).to_contain_text("Round 2")
        expect(card).to_contain_text("Next save on Bran’s turn")
        gm.choose("More for the fight", "Change who fights…")
        expect(gm.field("Initiative of Ilse")).to_have_value("17")
        gm.submit("Cancel")
        gm.choose("More for the fight", "End the fight")
        expect(strip).to_be_hidden()
        expect(card).to_contain_text(re.compile("Stage [23] of 3"))  # A 20 is a degree better.

        gm.token("Bran").click()
        self.gms.press("Play it out", gm.panel)
        expect(card).to_be_hidden()
        expect(ben.card("Lingering")).to_contain_text("Fatigued: ends with a long rest")
        gm.choose("More for Bran", "Long rest")
        expect(ben.card("Lingering")).to_be_hidden()

    def gas_is_placed_and_thrown(self):
        gm, ana = self.gm, self.ana
        cloud = re.compile("^Cloud of Tear gas")

        def clears(victim):
            ana.shows(victim, "Blinded")
            gm.choose(cloud, "Clear away")
            expect(gm.button(cloud)).to_be_hidden()
            self.cure(victim, "Tear gas")

        gm.entry("Tear gas").click()
        self.gms.press("Cloud…", gm.catalog)
        gm.pick_square("Guard")
        gm.submit("Place")
        clears("Guard")

        self.give("Ilse", "recovery/tear-gas", 1)
        ana.click("Other uses of Tear gas")
        self.players.press("Throw as a cloud…", ana.panel)
        ana.pick_square("Captain")
        ana.submit("Throw")
        clears("Captain")

    def wine_is_dosed(self):
        gm, ana = self.gm, self.ana
        self.give("Ilse", "recovery/liquor", 1)
        stats = HOPELESS | {"wits": 60, "perception": 60}
        self.api.do("token.sync", tokens=[{"id": "captain", "stats": stats}])
        ana.choose("Other uses of Liquor", "Dose food or drink…")
        ana.field("What it is").fill("<b>Wine</b>")
        ana.field("Captain").check()
        ana.submit("Prepare")
        expect(gm.log).to_contain_text("Captain sees Ilse tamper with <b>Wine</b>")
        self.players.press("Serve…", ana.panel)
        ana.field("Who takes it").select_option(label="Guard")
        ana.submit("Serve")
        gm.shows("Guard", "has Liquor")

        self.api.do("token.sync", tokens=[{"id": "ghoul", "traits": ["vampire"]}])
        gm.token("Ghoul").click()
        self.gms.press("Feed…", gm.panel)
        gm.field("Prey").select_option(label="Guard")
        gm.submit("Feed")
        expect(gm.card("Drugged blood")).to_be_visible()

    def a_roll_is_changed_and_a_poison_treated(self):
        gm, ana = self.gm, self.ana
        gm.drag(gm.entry("Malice"), gm.token("Ilse"))
        expect(ana.panel).to_contain_text("Disadvantage on attack rolls")
        gm.choose("Change Ilse’s roll", "Make it a success")
        for screen in (gm, ana):
            expect(screen.log).to_contain_text("Result set by the GM")
        expect(ana.card("Malice")).to_be_hidden()

        self.expose("Ilse", "srd5/malice")
        self.gms.press("Treatments", gm.card("Malice"))
        gm.page.get_by_role("menuitem", name="Lesser Restoration", exact=True).click()
        expect(ana.log).to_contain_text("Treatment rids Ilse of Malice")

        self.expose("Ilse", "srd5/malice")
        self.players.press("Treatments", ana.card("Malice"))
        ana.page.get_by_role("menuitem", name="Lesser Restoration", exact=True).click()
        self.gms.press("Allow", gm.approvals)
        expect(ana.card("Malice")).to_be_hidden()

        self.expose("Bran", "virulence/viper")
        self.give("Bran", "antivenom", 1)
        self.api.do("clock.advance", by="10 minutes", dice=[5])
        viper = self.ben.card("Viper")
        expect(viper).to_contain_text("Virulence 14")
        self.ben.click("Antivenom")
        expect(viper).to_contain_text("Virulence 8")
        expect(viper).to_contain_text("No treatment would help now.")
        for _ in range(2):
            self.gm.click("Undo")
        expect(viper).to_be_hidden()
        expect(gm.card("Viper")).to_contain_text("No symptoms yet")
        self.cure("Bran", "Viper")

    def a_drug_leads_to_addiction(self):
        ben = self.ben
        self.give("Bran", "symptom/opium", 1)
        self.players.press("Use…", ben.panel.get_by_role("listitem").filter(has_text="Opium"))
        expect(ben.field("Who is exposed").locator(":checked")).to_have_text("Bran")
        ben.submit("Use")
        expect(ben.card("Opium")).to_contain_text("A dose wears off in 4 hours")
        self.gm.click("+ Day")
        expect(ben.card("Psychological addiction")).to_contain_text("Next craving save in 1 hour")
        ben.shows("Bran", "Craving")
        self.cure("Bran", "Psychological addiction")

    def hazards_come_and_go(self):
        gm = self.gm
        gm.drag(gm.entry("Dropped object"), gm.token("Medic"))
        gm.field("Pounds").fill("20")
        gm.field("Storeys").fill("2")
        expect(gm.field("Doses")).to_be_hidden()
        gm.submit("Expose")
        gm.shows("Medic", "Health 3 of 7")
        expect(gm.log).to_contain_text("Pounds: 20 · Storeys: 2")

        self.expose("Medic", "symptom/hunger")
        expect(gm.card("Hunger")).to_contain_text("Takes its toll in 2 days")
        self.gms.press("Switch off", gm.card("Hunger"))
        expect(gm.card("Hunger")).to_be_hidden()

    def a_secret_is_revealed(self):
        gm, ana = self.gm, self.ana
        self.expose("Ilse", "recovery/heroin", secret=True)
        expect(ana.panel).to_contain_text("Forgetful")
        expect(ana.page.get_by_text("Heroin")).to_have_count(0)
        # A botch adds an addiction, which has a card of its own.
        card = gm.panel.get_by_role("region", name="Afflictions")
        card.get_by_role("button", name="More for Heroin").click()
        card.get_by_role("menuitem", name="Reveal…").click()
        gm.submit("Reveal")
        expect(ana.panel).to_contain_text("Wears off in 3 days 16 hours")
        self.players.press("Treat…", ana.panel)
        ana.field("Treatment").select_option(label="Medical help")
        ana.submit("Treat")
        expect(ana.panel).to_contain_text("Wears off in 1 day 20 hours")
        gm.click("Dismiss Forgetful")
        expect(ana.panel).not_to_contain_text("Forgetful")

    def a_disease_runs_for_a_week(self):
        gm, ana = self.gm, self.ana
        self.expose("Ilse", "recovery/influenza")
        gm.shows("Ilse", "contagious")
        self.gms.press("Expose everyone near…", gm.card("Influenza"))
        gm.field("Within how many squares").fill("2")
        gm.submit("Expose")
        gm.shows("Bran", "has Influenza")
        expect(gm.log).not_to_contain_text("Captain is exposed to Influenza")
        self.api.do("token.sync", tokens=[{"id": "guard", "health": {"value": 200, "max": 200}}])
        self.expose("Guard", "recovery/rattlesnake")

        self.gms.press("Skip…", gm.page)
        gm.field("How long").fill("1 week")
        gm.submit("Move the clock")
        expect(ana.card("Influenza")).to_contain_text("Damage: 3 before each save")
        week = gm.log.get_by_role("listitem").last
        expect(week).to_contain_text("Guard: 49 saves, 49 failed; took 200 damage")
        self.gms.press("Show the rolls", week.locator("p:has-text('49 saves') ~ vb-rolls").first)
        expect(week.get_by_text("Guard takes 4").first).to_be_in_viewport()
        gm.click("+ Round")
        self.gms.press("New lines", gm.page)
        expect(gm.log.get_by_text("moves on 1 round").last).to_be_in_viewport()
        expect(gm.button("New lines")).to_be_hidden()

        self.gms.press("Go back to just before … went down", gm.log)
        gm.submit("Go back")
        gm.shows("Guard", "Health 4 of 200")

    def the_server_restarts(self):
        gm, ana, screens = self.gm, self.ana, (self.gm, self.ana, self.ben)
        self.server.stop()
        for screen in screens:
            expect(screen.status).to_contain_text("No connection")
        self.server.start()
        for screen in screens:
            screen.connected()
        gm.click("+ Hour")
        ana.shows("Guard", "Down")

        gm.page.reload()
        gm.shows("Guard", "Health 0 of 200")
        first = gm.log.get_by_text("now coats Rogue’s Dagger")
        expect(first).to_be_hidden()
        self.gms.press("Show earlier lines", gm.log)
        expect(first).to_be_attached()

    def a_player_leaves(self):
        self.gms.press("Players", self.gm.page)
        self.gms.press("Revoke", self.gm.dialog.locator(".row", has_text="Plays Bran"))
        expect(self.ben.page.get_by_text("ask your GM for a new invite link")).to_be_visible()
        expect(self.ben.map).to_be_hidden()
