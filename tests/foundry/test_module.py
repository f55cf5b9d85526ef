"""The module beyond the four evenings: set-up, permissions, other systems and the API."""

import pytest
from playwright.sync_api import expect

from tests.foundry.cast import actor, dnd5e, item, pf2e, tokens, vials
from tests.foundry.test_evenings import DAY, strike

EXHAUSTION = "system.attributes.exhaustion"


def duel(open_world, **options):
    rogue = dnd5e("Rogue", item("Dagger", "weapon"), vials("Serpent Venom", 1), owner="pia")
    cast = [rogue, dnd5e("Ogre", item("Club", "weapon"), hp=300)]
    return open_world("dnd5e 5.3.3", cast, tokens(*cast), **options)


def test_the_light_says_what_is_wrong_and_what_to_do(open_world, server):
    world = duel(open_world, paired=False)
    pia = world.join("pia")
    expect(pia.light).to_have_text("No GM is online")
    gm = world.join("gm")
    gm.field("Pairing link").fill("http://127.0.0.1/")
    gm.click("Pair")
    expect(gm.dialog.get_by_role("alert")).to_contain_text("not a pairing link")
    gm.pair(server.link({**world.table, "key": "wrong"}))
    expect(gm.light).to_have_text("The server refused this link")
    taken = server.create_table("Another world's")
    server.connect(taken["key"]).do("host.attach", world="other", time=0, players=[])
    gm.light.click()
    gm.click("Pair…")
    gm.field("Pairing link").fill(server.link(taken))
    gm.click("Pair")
    expect(gm.dialog.get_by_role("alert")).to_contain_text("paired with another table")
    gm.pair(server.link(taken)).light.click()
    expect(gm.page.locator("vb-foundry-status")).to_contain_text("for the world 'other'")
    gm.pair(f"  {world.link} ").connected()
    pia.connected()

    cogm = world.join("cogm")
    expect(cogm.light).to_have_text("Not paired")
    cogm.light.click()
    expect(cogm.dialog).to_contain_text(f"module pair {world.table['table']}")
    server.stop()
    gm.light.click()
    expect(gm.page.locator("vb-foundry-status")).to_contain_text("vtt-bridge serve")
    assert world.table["key"].lower() not in world.sent_to("cogm")
    server.start()


def test_what_a_player_does_with_no_gm_lands_once_when_one_comes(open_world):
    world = duel(open_world)
    gm, pia = world.seat("gm", "pia")
    gm.page.close()
    expect(pia.light).to_have_text("No GM is online")
    pia.play("sheet", "rogue", "dagger")
    pia.play("sheet", "rogue")
    pia.drag(pia.row("serpent-venom"), pia.page.locator("#sheet-dagger"))
    pia.play("rest", "rogue")
    expect(pia.light).to_contain_text("2 actions waiting")
    expect(pia.reload().light).to_contain_text("2 actions waiting")

    tabs = world.join("gm").connected(), world.join("gm").connected()
    world.settle()
    assert (len(world.events("coated")), len(world.events("rested"))) == (1, 1)
    assert pia.quantity("rogue", "serpent-venom") == 0
    strike(world, pia, tabs[1], "rogue", "dagger", "ogre")
    assert pia.value("ogre") == 296 - world.damage("Ogre") < 296


def test_a_gms_command_outlives_a_reload_while_the_server_is_away(open_world, server):
    world = duel(open_world)
    gm = world.join("gm").connected()
    world.settle()
    entry = gm.entry("Malice")
    server.stop(kill=True)
    gm.drag(entry, gm.token("ogre"))
    expect(gm.light).to_contain_text("1 action waiting")
    gm.reload()
    server.start()
    gm.connected()
    world.settle()
    assert (len(world.events("save")), gm.marks("ogre")) == (1, ["blinded", "poisoned"])


def test_a_player_has_only_their_own_permissions(open_world):
    world = duel(open_world)
    gm, _, pia = world.seat_everyone()
    gm.do("weapon.coat", token="ogre", weapon="club", affliction="srd5/wyvern-poison")
    for fields in ({}, {"as": "gm"}, {"as": ""}):
        assert pia.send("clock.advance", by=60, **fields)["error"]["code"] == "forbidden"
    assert "health" not in pia.send("token.inspect", token="ogre")["token"]

    # An attack that she wrote for a creature that is not hers delivers nothing.
    strike(world, pia, pia, "ogre", "club", "rogue")
    expect(pia.notices).to_have_text("That is not your token.")
    assert world.events("save") == []

    # Nor can she skip damage, or stall the sync, by editing the count on her own actor.
    stamp = f"{world.table['table']}/Actor.rogue#50"
    pia.play("update", "rogue", {"flags.vtt-bridge.applied": stamp})
    world.settle()
    strike(world, gm, gm, "ogre", "club", "rogue")
    assert pia.value("rogue") == 92 - world.damage("Rogue") < 92


def test_setting_the_clock_back_offers_an_undo_that_restores_the_sheet(open_world):
    world = duel(open_world, time=-3 * DAY)
    gm, cogm, pia = world.seat_everyone()
    gm.do("affliction.expose", token="ogre", affliction="srd5/pale-tincture")
    cogm.play("advance", 10 * DAY)
    world.settle()
    damage = [event["amount"] for event in world.events("damage")]
    assert (len(damage), pia.value("ogre")) == (11, 300 - sum(damage))

    cogm.play("advance", -9 * DAY)
    expect(cogm.dialog).to_contain_text("9 days earlier")
    expect(gm.light).to_contain_text("The clock was set back")
    cogm.submit("Go on")
    world.settle()
    assert pia.value("ogre") == 300 - sum(damage[:2])
    assert pia.run("() => game.time.worldTime") == -2 * DAY

    gm.do("history.undo")
    world.settle()
    assert pia.run("() => game.time.worldTime") == -3 * DAY
    gm.do("history.undo")
    world.settle()
    assert (pia.value("ogre"), pia.marks("ogre")) == (300, [])


def test_a_cure_and_a_click_remove_only_what_we_added(open_world):
    world = duel(open_world)
    gm, cogm, pia = world.seat_everyone()
    spell = {"name": "Blindness", "statuses": ["blinded"]}
    gm.run(
        "async (e) => void await play.actor('rogue').createEmbeddedDocuments('ActiveEffect', [e])",
        spell,
    )
    gm.play("update", "rogue", {EXHAUSTION: 1})
    gm.do("affliction.expose", token="rogue", affliction="srd5/malice")
    world.settle()
    assert pia.marks("rogue") == ["Blindness", "blinded", "poisoned"]
    by_hand = [{"id": "blinded"}, {"id": "exhaustion", "grade": 1}]
    assert gm.view("rogue")["sheet"]["conditions"] == by_hand

    pia.play("clickOff", "rogue", "poisoned")
    cogm.play("clickOff", "rogue", "blinded")
    world.settle()
    assert pia.marks("rogue") == ["Blindness", "poisoned"]

    gm.do("affliction.expose", token="rogue", affliction="srd5/sewer-plague-2014")
    gm.play("advance", 5 * DAY)
    world.settle()
    for _ in range(2):
        pia.play("rest", "rogue")
    world.settle()
    assert pia.value("rogue", EXHAUSTION) == 3
    gm.do("affliction.cure", token="rogue", affliction="srd5/sewer-plague-2014")
    world.settle()
    assert (pia.marks("rogue"), pia.value("rogue", EXHAUSTION)) == (["Blindness"], 1)


def test_the_gm_can_ask_to_confirm_each_hit(open_world):
    world = duel(open_world)
    gm = world.join("gm").connected()
    gm.run("() => game.settings.set('vtt-bridge', 'askFirst', true)")
    gm.do("weapon.coat", token="rogue", weapon="dagger", affliction="srd5/serpent-venom")
    for answer, saves in [("No", 0), ("Yes", 1)]:
        gm.play("attack", "rogue", "dagger", "ogre", {"outcome": "hit"})
        gm.play("damage", "rogue", "dagger", "ogre", 4, "piercing")
        expect(gm.dialog).to_contain_text("Deliver Serpent Venom?")
        gm.click(answer)
        world.settle()
        assert len(world.events("save")) == saves


def test_two_bites_rolled_together_each_deliver_their_venom(open_world):
    world = duel(open_world)
    gm = world.join("gm").connected()
    gm.do("weapon.coat", token="ogre", weapon="club", affliction="srd5/serpent-venom", natural=True)
    for outcome in ("hit", "miss", "hit"):
        gm.play("attack", "ogre", "club", "rogue", {"outcome": outcome})
    for _ in range(3):
        gm.play("damage", "ogre", "club", "rogue", 1, "piercing")
    world.settle()
    assert len(world.events("save")) == 2


def test_a_disease_spreads_by_distance_on_foundrys_scene(open_world):
    guest = dnd5e("Guest")
    world = open_world("dnd5e 5.3.3", [guest], tokens(guest, copies=6))
    gm = world.join("gm").connected()
    gm.do("affliction.expose", token="guest2", affliction="srd5/sight-rot")
    gm.open_panel("guest2")
    gm.click("Expose everyone near…")
    gm.field("Within how many squares").fill("2")
    gm.submit("Expose")
    world.settle()
    assert [gm.marks(f"guest{n}") for n in range(1, 7)] == [["blinded"]] * 4 + [[]] * 2


def test_a_gm_who_changes_the_value_of_our_pathfinder_condition_takes_it_over(open_world):
    hero = pf2e("Hero", owner="pia")
    world = open_world("pf2e 8.0.0", [hero], tokens(hero))
    gm = world.join("gm").connected()
    mist = {"token": "hero", "affliction": "staged/gallows-mist"}
    gm.do("affliction.expose", **mist, dice=[5, 1, 1])
    world.settle()
    assert "frightened 3" in gm.marks("hero")
    lower = "play.actor('hero').conditions[0].update({'system.value.value': 2})"
    gm.run(f"async () => void await {lower}")
    world.settle()
    gm.do("affliction.cure", **mist)
    world.settle()
    assert [mark for mark in gm.marks("hero") if "fright" in mark] == ["frightened 2"]


def test_pathfinders_coating_table_waits_for_a_reroll(open_world):
    dagger = item("Dagger", "weapon", damage={"damageType": "piercing"})
    cast = [
        pf2e("Rogue", dagger, owner="pia"),
        pf2e("Ooze", resistances=[{"type": "piercing", "value": 10}]),
        pf2e("Hag", resistances=[{"type": "poison", "value": 5}]),
    ]
    world = open_world("pf2e 8.0.0", cast, tokens(*cast))
    gm, _, pia = world.seat_everyone()

    def coat():
        gm.do("weapon.coat", token="rogue", weapon="dagger", affliction="staged/cellar-crawler")

    coat()
    strike(world, pia, gm, "rogue", "dagger", "ooze")
    assert (gm.coatings("rogue"), world.events("save")) == ({}, [])
    coat()
    pia.play("attack", "rogue", "dagger", "hag", {"outcome": "critical-miss"})
    strike(world, pia, gm, "rogue", "dagger", "hag", reroll=True)
    assert (len(world.events("save")), gm.value("hag")) == (1, 96)
    gm.do("history.undo")
    world.settle()
    assert (gm.value("hag"), gm.marks("hag")) == (96, [])  # It took none, so it gets none back.
    pia.play("attack", "rogue", "dagger", "hag", {"outcome": "critical-miss"})
    gm.play("advance", 6)
    world.settle()
    assert gm.coatings("rogue") == {}


@pytest.mark.parametrize(("generation", "counts_up"), [(13, False), (14, True)])
def test_any_system_works_once_the_gm_has_picked_its_fields(open_world, generation, counts_up):
    system = {"life": {"now": 0 if counts_up else 500, "most": 500}, "body": -30, "grit": 9}
    cast = [actor("Hero", system, item("Knife", "weapon"), owner="pia"), actor("Thug", system)]
    world = open_world("worldbuilding 0.8", cast, tokens(*cast), generation)
    gm = world.join("gm")
    expect(gm.light).to_have_text("Pick the system's fields")
    gm.open_panel("hero")
    gm.click("Set up Hero")
    gm.page.get_by_role("menuitem", name="Pick the system's fields…").click()
    gm.dialog.get_by_label("counts damage up").set_checked(counts_up)
    gm.field("Damage taken" if counts_up else "Health").select_option("system.life.now")
    gm.field("Maximum health").select_option("system.life.most")
    for summary in gm.dialog.locator("summary").all():
        summary.click()
    for stat, path in {"Con save": "body"}.items():
        gm.field(stat).select_option(f"system.{path}")
    gm.submit("Save")
    pia = world.join("pia").connected()

    # The manual strike, with the target picked in Foundry.
    gm.do("weapon.coat", token="hero", weapon="knife", affliction="srd5/serpent-venom")
    pia.open_panel("hero")
    pia.click("Strike with Knife")
    pia.play("target", "thug")
    pia.click("Hit")
    gm.do("affliction.expose", token="thug", affliction="srd5/burnt-othur-fumes")
    gm.play("startFight", ["hero", "thug"])
    for by in (1, 1, 1, -1, -1, 1, 1, 1, 1):
        gm.play("step", by)
    world.settle()
    assert gm.run("() => game.time.worldTime") == 12  # Its own rounds take no time.
    assert len(world.events("save")) == 4
    taken = world.damage("Thug")
    assert gm.value("thug", "system.life.now") == (taken if counts_up else 500 - taken)


def test_fields_are_guessed_by_name_and_a_mortal_wound_shows_on_the_token(open_world):
    system = {"health": {"value": 9, "max": 12}, "attributes": {"constitution": {"value": -9}}}
    cast = [actor("Thug", system)]
    world = open_world("worldbuilding 0.8", cast, tokens(*cast))
    gm = world.join("gm")
    world.settle()
    gm.drag(gm.entry("Viper"), gm.token("thug"))
    expect(gm.notices).to_contain_text("click the status light")
    gm.light.click()
    gm.click("Pick the system's fields…")
    gm.submit("Save")
    gm.connected().do("affliction.expose", token="thug", affliction="virulence/viper")
    gm.play("advance", DAY)
    world.settle()
    assert gm.view("thug")["health"] == {"value": 9, "max": 12}
    assert "Down" in gm.marks("thug")


def test_a_pathfinder_poison_acts_on_a_drop_and_a_search_can_be_widened(open_world):
    cast = [pf2e("Goblin")]
    world = open_world("pf2e 8.0.0", cast, tokens(*cast))
    gm = world.join("gm").connected()
    gm.drag(gm.entry("Cellar crawler"), gm.token("goblin"))
    world.settle()
    assert len(world.events("save")) == 1
    malice = gm.entry("Malice")
    gm.click("Look in every rule set")
    expect(malice).to_be_visible()


@pytest.mark.parametrize("generation", [13, 14])
def test_an_author_adds_a_system_and_its_penalties_become_effects(open_world, generation):
    cast = [actor("Hero", {"end": 9, "spd": 9, "hp": 7}, owner="pia")]
    world = open_world("homebrew 1", cast, tokens(*cast), generation)
    script = """globalThis.otherModule = () => {
      Hooks.once("vtt-bridge.setup", (api) => api.registerAdapter({
        id: "homebrew",
        stats: () => ({ con_save: -30, agy: 9, awr: 9, chm: 9, inl: 9, sth: 9, wil: 9 }),
        health: (actor) => ({ value: actor.system.hp, max: 7 }),
      }));
      Hooks.on("vtt-bridge.preChangeHealth", () => false);
    };"""
    gm = world.join("gm", script).connected()
    paths = {"stats": {"end": "system.end", "spd": "system.spd"}}
    gm.run("(paths) => game.settings.set('vtt-bridge', 'paths', paths)", paths)
    gm.do("affliction.expose", token="hero", affliction="srd5/serpent-venom")
    world.settle()
    assert gm.view("hero")["health"]["value"] == 7

    gm.do("affliction.expose", token="hero", affliction="symptom/watchmans-leaf")
    gm.play("advance", 20 * 60)
    world.settle()
    view = gm.view("hero")
    assert view["sheet"]["stats"]["spd"] == 9
    assert view["stats"]["spd"] == gm.value("hero", "system.spd") != 9
    for _ in range(2):
        gm.do("history.undo")
    world.settle()
    assert (gm.value("hero", "system.spd"), gm.marks("hero")) == (9, [])


@pytest.mark.parametrize("system", ["dnd5e 5.3.3", "dnd5e 6.0.1", "pf2e 8.0.0"])
def test_check_this_world_reports_what_holds_and_what_does_not(open_world, system):
    make = dnd5e if "dnd5e" in system else pf2e
    dagger = item("Dagger", "weapon", damage={"damageType": "piercing"})
    cast = [make("Rogue", dagger, item("Tea", "consumable", quantity=1), owner="pia"), make("Ogre")]
    world = open_world(system, cast, tokens(*cast))
    gm, _, pia = world.seat_everyone()
    gm.play("startFight", ["rogue", "ogre"])
    strike(world, pia, gm, "rogue", "dagger", "ogre")
    gm.play("advance", 60)
    pia.play("rest", "rogue")
    pia.play("use", "rogue", "tea")
    gm.light.click()

    def check():
        gm.click("Check this world", "Run the checks")
        report = gm.field("Report").input_value()
        gm.click("Copy the report")
        expect(gm.dialog.get_by_role("alert")).to_have_count(0)
        gm.click("Close")
        return [line.partition(" (")[0] for line in report.splitlines()[3:] if "Passed" not in line]

    assert check() == ["Not tested: Regions report who enters"]
    assert (gm.run("() => game.actors.size"), gm.value("rogue")) == (2, 100)
    gm.run("() => void (Actor.prototype.applyDamage = async () => {})")
    # As if a later release had moved what a save is read from.
    gm.run("""() => {
        const { update } = Actor.prototype;
        Actor.prototype.getRollOptions = undefined;
        Actor.prototype.update = function (data, options) {
            return /save/.test(Object.keys(data)) || update.call(this, data, options);
        };
    }""")
    assert check()[:2] == [
        "FAILED: Damage lands with its number, and can be undone",
        "FAILED: What a spell or a feature does to a save can be read",
    ]


def test_the_settings_leave_out_what_the_world_decides(open_world):
    world = duel(open_world)
    (gm,) = world.seat("gm")
    world.settle()
    gm.light.click()
    gm.click("Table settings")
    expect(gm.dialog).to_contain_text("Fifth edition")
    expect(gm.dialog).not_to_contain_text("Starting hour")
