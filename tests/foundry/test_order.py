"""Nothing acts on a table that is not yet in step with Foundry."""

import re

import pytest
from playwright.sync_api import expect

from tests.foundry.cast import dnd5e, tokens
from tests.foundry.test_evenings import DAY
from tests.foundry.test_module import duel
from tests.foundry.world import API

TINCTURE = "srd5/pale-tincture"  # It acts at once, and then daily.


def test_a_command_sent_as_the_page_loads_waits_for_the_first_pass(open_world):
    prisoner = dnd5e("Prisoner")
    world = open_world("dnd5e 5.3.3", [prisoner], [], away=tokens(prisoner))
    script = """globalThis.otherModule = () => Hooks.once("vtt-bridge.ready", (api) => {
      globalThis.busyAtFirst = api.busy;
      const token = api.tokenId(play.actor("prisoner"));
      globalThis.answer = api.send("affliction.expose", { token, affliction: "srd5/malice" });
    });"""
    gm = world.join("gm", script)
    assert gm.run("async () => [busyAtFirst, (await answer).ok]") == [True, True]
    world.settle()
    assert gm.marks("prisoner") == ["blinded", "poisoned"]


def test_nobody_is_connected_until_there_is_a_writer(open_world, server):
    world = duel(open_world)
    holder = server.connect(world.table["key"])
    assert holder.do("host.lease", world="keep")["held"]
    gm, pia = world.join("gm"), world.join("pia")
    expect(gm.light).to_have_text("Catching up…")
    expect(pia.light).to_have_text("The GM is not connected")
    assert [seat.run(f"() => {API}.busy") for seat in (gm, pia)] == [True, True]
    gm.drag(gm.entry("Malice"), gm.token("ogre"))
    expect(gm.light).to_contain_text("1 action waiting")

    holder.do("host.lease", world="keep", release=True)
    world.settle()
    assert pia.connected().marks("ogre") == ["blinded", "poisoned"]


@pytest.mark.parametrize("user", ["gm", "cogm"])
def test_a_macros_command_comes_after_what_it_did_in_foundry(open_world, user):
    world = duel(open_world)
    seat = dict(zip(("gm", "cogm"), world.seat("gm", "cogm"), strict=True))[user]
    macro = f"""async (seconds, affliction) => {{
      const actor = play.actor("ogre");
      await game.time.advance(seconds);
      await actor.update({{ "system.abilities.con.bonuses.save": "-33" }});
      await {API}.send("affliction.expose", {{ token: actor.uuid, affliction }});
    }}"""
    seat.run(macro, 3 * DAY, TINCTURE)
    world.settle()
    (save,) = world.events("save")
    assert (save["time"], save["modifiers"]) == (3 * DAY, {"con_save": -33})


def test_a_new_writer_waits_for_what_a_slow_browser_has_kept(open_world):
    world = duel(open_world)
    gm, pia = world.seat("gm", "pia")
    gm.page.close()
    expect(pia.light).to_have_text("No GM is online")
    pia.play("rest", "rogue")
    stall = """() => void game.socket.on("module.vtt-bridge", ({ type }) => {
      for (const end = Date.now() + 1000; type === "who" && Date.now() < end; );
    })"""
    pia.run(stall)
    world.join("gm").connected()
    assert len(world.events("rested")) == 1


def test_a_gm_who_is_cut_off_from_foundry_leaves_the_writing_to_another(open_world, server):
    world = duel(open_world)
    (gm,) = world.seat("gm")
    gm.play("system.socketSays", "disconnect")
    expect(gm.light).to_have_text("Catching up…")
    server.stop(kill=True)
    expect(gm.light).to_have_text("Can't reach the server")
    server.start()
    gm.page.wait_for_function(f"{API}.client.current")
    cogm = world.join("cogm").connected()
    expect(cogm.light.get_by_role("button")).to_have_attribute("title", re.compile("This browser"))
    gm.play("system.socketSays", "connect")
    gm.connected()
