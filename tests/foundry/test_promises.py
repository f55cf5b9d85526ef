"""The host's side of docs/promises.md."""

import json

from playwright.sync_api import expect

from tests.browser.road import DAY, ten_days_on_the_road
from tests.foundry.cast import dnd5e, item, tokens


def test_ten_days_on_the_road(open_world, server):
    party = [dnd5e("Fighter", hp=11, owner="pia"), dnd5e("Scout", hp=500)]
    prisoner = dnd5e("Prisoner", hp=500)
    world = open_world("dnd5e 5.3.3", [*party, prisoner], tokens(*party), away=tokens(prisoner))
    gm, _, pia = world.seat_everyone()
    for token in ("fighter", "scout", "prisoner"):
        gm.do("affliction.expose", token=token, affliction="srd5/pale-tincture", dice=[1, 1])
    gm.light.click()
    api, fighter = server.connect(world.table["key"]), gm.view("fighter")["id"]

    def settle():
        world.settle()
        assert pia.run("() => game.time.worldTime") == api.do("table.snapshot")["time"]

    ten_days_on_the_road(gm, api, fighter, lambda: pia.value("fighter"), settle)


def test_a_writer_that_reloads_in_the_middle_of_the_damage_deals_it_once(open_world):
    ogre = dnd5e("Ogre", hp=2000)
    world = open_world("dnd5e 5.3.3", [ogre], tokens(ogre))
    gm = world.join("gm").connected()
    world.settle()
    gm.do("affliction.expose", token="ogre", affliction="srd5/pale-tincture", dice=[1, 1])
    world.settle()
    api = world.server.connect(world.table["key"])
    # The page goes after the 40th change.
    leave = """() => {
        let applied = 0;
        Hooks.on("vtt-bridge.changeHealth", () => ++applied === 40 && location.reload());
    }"""
    gm.run(leave)
    with gm.page.expect_navigation():
        api.do("clock.advance", by=150 * DAY)
    gm.ready().connected()
    world.settle()
    (summary,) = world.events("summary")
    assert summary["saves"] == 150
    assert gm.value("ogre") == gm.view("ogre")["health"]["value"] == 1999 - summary["damage"]


def test_secrets_change_no_document_and_send_a_player_nothing(open_world):
    bard = dnd5e("Bard", item("Dagger", "weapon"), owner="pia")
    world = open_world("dnd5e 5.3.3", [bard], tokens(bard))
    gm, _, _ = world.seat_everyone()

    def what_an_hour_brings(*secrets):
        heard = len(world.hub.overheard["pia"])
        for event, fields in secrets:
            gm.do(event, token="bard", secret=True, **fields)
        world.settle()
        gm.do("clock.advance", by="1 hour")
        world.settle()
        # The clock's change and the relayed update come by different ways, in either order.
        news = sorted(world.hub.overheard["pia"][heard:], key=lambda message: message["kind"])
        gm.do("history.undo")
        world.settle()
        counters = ("time", "seq", "ticket")  # They differ between any two hours.
        return json.loads(
            json.dumps(news), object_hook=lambda o: {k: o[k] for k in o if k not in counters}
        )

    plain = what_an_hour_brings()
    assert plain
    assert plain == what_an_hour_brings(
        ("affliction.expose", {"affliction": "srd5/sewer-plague"}),
        ("affliction.expose", {"affliction": "srd5/midnight-tears"}),
        ("weapon.coat", {"affliction": "srd5/basic-poison", "weapon": "dagger"}),
    )


def test_html_in_a_name_stays_text_in_chat_cards(open_world):
    name = "<img src=x onerror=reportError(1)><b>Ogre</b>"
    ogre = dnd5e("Ogre", owner="pia") | {"name": name}
    world = open_world("dnd5e 5.3.3", [ogre], tokens(ogre))
    gm, _, pia = world.seat_everyone()
    gm.do("affliction.expose", token="ogre", affliction="srd5/serpent-venom")
    for seat in (gm, pia):
        expect(seat.chat).to_contain_text(f"{name} takes")
        expect(seat.chat.locator("img, b")).to_have_count(0)


def test_a_character_on_two_scenes_has_one_case_and_rests_alone(open_world):
    bard, monk = dnd5e("Bard", owner="pia"), dnd5e("Monk", owner="rui")
    away = [token | {"_id": "bard-away"} for token in tokens(bard)]
    world = open_world("dnd5e 5.3.3", [bard, monk], tokens(bard, monk), away=away)
    gm, _, pia = world.seat_everyone()
    for token in ("bard", "bard-away"):
        gm.do("affliction.expose", token=token, affliction="srd5/sewer-plague")
    pia.play("rest", "bard")
    world.settle()
    assert len(world.events("contracted")) == len(gm.view("bard-away")["afflictions"]) == 1
    assert [event["name"] for event in world.events("rested")] == ["Bard"]
    assert world.events("clock") == []


def test_the_gms_chat_card_says_what_the_player_was_not_told(open_world):
    rogue = dnd5e("Rogue", owner="pia")
    world = open_world("dnd5e 5.3.3", [rogue], tokens(rogue))
    gm, pia = world.seat("gm", "pia")
    venom = {"affliction": "srd5/serpent-venom", "secret": True, "dice": [1, 2, 2, 2]}
    gm.do("affliction.expose", token="rogue", **venom)
    expect(gm.chat.locator("p", has_text="against 11")).to_contain_text("GM only · Exposure roll")
    expect(gm.chat.locator("p", has_text="6 poison damage")).to_contain_text("Partly GM only")
    expect(pia.chat).to_contain_text("6 damage")
    expect(pia.chat).not_to_contain_text("GM only")
