"""Four evenings of play, each with two GMs and a player."""

import pytest
from playwright.sync_api import expect

from tests.foundry.cast import CERTAIN, dnd5e, item, pf2e, tokens, vials
from tests.foundry.world import HP

HOUR, DAY = 3600, 86400


def strike(world, attacker, applier, token, weapon, target, amount=4, **how):
    attacker.play("attack", token, weapon, target, {"outcome": "hit", **how})
    world.settle()
    applier.play("damage", token, weapon, target, amount, "piercing")
    world.settle()


@pytest.mark.parametrize(("system", "generation"), [("dnd5e 5.3.3", 13), ("dnd5e 6.0.1", 14)])
def test_the_rogues_dagger(open_world, system, generation):
    rogue = dnd5e(
        "Rogue",
        item("Dagger", "weapon"),
        item("Shortbow", "weapon"),
        item("Arrows", "consumable", type={"value": "ammo"}),
        vials("Serpent Venom", 2),
        vials("Basic Poison", 2),
        owner="pia",
    )
    bandit = dnd5e("Bandit", save=1)
    dwarf = dnd5e("Dwarf", dr=["poison"])
    skeleton = dnd5e("Skeleton", kind="undead", di=["poison"], ci=["poisoned"])
    placed = tokens(rogue, dwarf, skeleton) + tokens(bandit, copies=5, start=3)
    world = open_world(system, [rogue, bandit, dwarf, skeleton], placed, generation, dice=True)
    gm, cogm, pia = world.seat_everyone()

    gm.play("sheet", "rogue")
    gm.drag(gm.entry("Serpent Venom"), gm.row("dagger"))
    world.settle()
    assert pia.quantity("rogue", "serpent-venom") == 1
    expect(pia.open_panel("rogue")).to_contain_text("Serpent Venom")

    pia.play("attack", "rogue", "dagger", "bandit3", {"outcome": "miss"})
    world.settle()
    assert list(pia.coatings("rogue")) == ["dagger"]

    # Nothing happens until the damage is applied, so that a reaction can still stop it.
    pia.play("attack", "rogue", "dagger", "bandit3", {"outcome": "hit"})
    world.settle()
    assert world.events("save") == []
    cogm.play("damage", "rogue", "dagger", "bandit3", 4, "piercing")
    world.settle()
    (save,), (roll,) = world.events("save"), world.events("roll")
    assert (save["name"], save["target"], save["total"]) == ("Bandit 3", 11, save["faces"][0] + 1)
    poison = roll["total"] // 2 if save["total"] >= 11 else roll["total"]
    assert len(roll["faces"]) == 3
    assert [pia.value(f"bandit{n}") for n in range(1, 6)] == [100, 100, 96 - poison, 100, 100]
    assert pia.coatings("rogue") == {}
    for seat in (gm, cogm):
        expect(seat.chat.get_by_text(f"= {save['total']} against 11")).to_have_count(1)
    expect(pia.chat).to_contain_text(f"Bandit 3 takes {poison}")
    expect(pia.chat).not_to_contain_text("against 11")
    thrown = gm.run("() => play.dice.flatMap(([data]) => data.throws[0].dice)")
    assert [die["result"] for die in thrown] == save["faces"] + roll["faces"]

    # She coats it herself this time, with the system's own item.
    pia.play("sheet", "rogue")
    pia.drag(pia.row("serpent-venom"), pia.row("dagger"))
    world.settle()
    strike(world, pia, gm, "rogue", "dagger", "skeleton")
    assert (gm.value("skeleton"), gm.quantity("rogue", "serpent-venom")) == (96, 0)
    assert pia.coatings("rogue") == {}
    expect(gm.chat).to_contain_text("Skeleton is not affected by Serpent Venom")
    pia.drag(pia.row("serpent-venom"), pia.row("dagger"))
    expect(pia.notices).to_have_text("There is no Serpent Venom left.")

    pia.drag(pia.row("basic-poison"), pia.row("arrows"))
    world.settle()
    for _ in range(4):
        strike(world, pia, gm, "rogue", "shortbow", "dwarf", ammunition="arrows")
    rolls = [roll["total"] for roll in world.events("roll", "Dwarf")]
    assert len(rolls) == 3
    assert gm.value("dwarf") == 100 - 4 * 4 - sum(total // 2 for total in rolls)

    pia.drag(pia.row("basic-poison"), pia.row("arrows"))
    world.settle()
    assert pia.coatings("rogue")["arrows"]["hits"] == 3
    cogm.play("advance", 60)
    world.settle()
    assert pia.coatings("rogue") == {}
    assert [gm.marks(token["_id"]) for token in placed] == [[]] * len(placed)
    expect(gm.notices).to_be_empty()


def test_the_centipede_nest(open_world):
    spell = item("clumsy", "condition", slug="clumsy", value={"isValued": True, "value": 1})
    fighter = pf2e("Fighter", spell, owner="pia", hero_points=1, save=-20)
    centipede = pf2e(
        "Centipede", item("Bite", "melee", damageRolls={"a": {"damageType": "piercing"}})
    )
    placed = tokens(fighter) + tokens(centipede, copies=2, start=1)
    world = open_world("pf2e 8.0.0", [fighter, centipede], placed)
    gm, cogm, pia = world.seat_everyone()

    def progress():
        return [case["progress"]["stage"] for case in gm.view("fighter")["afflictions"]]

    def rule(outcome):
        gm.do("history.amend", token="fighter", outcome=outcome)
        world.settle()

    # The venom goes on the creature in the sidebar, and so on each of its tokens.
    gm.play("sheet", "centipede", "bite")
    gm.shift_drag(gm.entry("Cellar crawler"), gm.page.locator("#sheet-bite"))
    gm.dialog.get_by_label("own").check()
    gm.submit("Coat")

    gm.play("startFight", ["centipede1", "centipede2", "fighter"])
    strike(world, gm, pia, "centipede1", "bite", "fighter")
    rule("failure")
    assert (progress(), pia.marks("fighter")) == ([1], ["clumsy 1"])
    ends = gm.view("fighter")["afflictions"][0].get("ends")
    cogm.play("step", 1)
    strike(world, cogm, cogm, "centipede2", "bite", "fighter")
    rule("critical-failure")
    assert (progress(), pia.marks("fighter")) == ([3], ["clumsy 1", "clumsy 1", "fatigued"])
    assert gm.view("fighter")["afflictions"][0].get("ends") == ends
    assert gm.view("fighter")["sheet"]["stats"]["fortitude"] == -20

    def play_round(turns=3):
        before = len(world.events("save", "Fighter"))
        for _ in range(turns):
            gm.play("step", 1)
        world.settle()
        return world.events("save", "Fighter")[before:]

    (save,) = play_round(2) or play_round()
    assert save["total"] == save["faces"][0] - 20 - 1  # Fatigued counts once.
    pia.open_panel("fighter")
    pia.click("Hero Point")
    world.settle()
    assert world.events("save", "Fighter")[-1]["amended"] == "rerolled"
    assert gm.value("fighter", "system.resources.heroPoints.value") == 0

    medic = {"id": "medic", "stats": {"medicine": 40}}
    gm.do("token.sync", tokens=[medic])
    venom = {"token": "fighter", "affliction": "staged/cellar-crawler"}
    gm.do("affliction.treat", **venom, treatment="treat-poison", by="medic", dice=[10])
    helped, unhelped = (play_round()[0] for _ in range(2))
    assert [save["total"] - save["faces"][0] for save in (helped, unhelped)] == [-17, -21]

    gm.play("endFight")
    world.settle()
    assert progress() == [3]
    gm.do("clock.advance", until="played-out", token="fighter")
    world.settle()
    assert (progress(), pia.marks("fighter")) == ([], ["clumsy 1", "fatigued"])
    pia.play("rest", "fighter")
    world.settle()
    assert pia.marks("fighter") == ["clumsy 1"]
    assert pia.run("() => game.time.worldTime") == 6 * 6
    assert pia.value("fighter") == 100 - 8 - world.damage("Fighter")
    expect(gm.notices).to_be_empty()


def test_the_banquet(open_world):
    guests = [dnd5e("Duke", owner="rui"), dnd5e("Bard", owner="pia"), dnd5e("Abbot")]
    prisoner = dnd5e("Prisoner")
    evening = 1490 * 365 * DAY + 20 * HOUR
    actors = [*guests, prisoner]
    world = open_world("dnd5e 5.3.3", actors, tokens(*guests), time=evening, away=tokens(prisoner))
    gm, cogm, pia = world.seat_everyone()
    pia.open_panel("bard")
    heard = len(world.hub.overheard["pia"])

    gm.shift_drag(gm.entry("Midnight Tears"), gm.token("duke"))
    gm.field("Secret").check()
    gm.submit("Expose")
    cogm.do("affliction.expose", token="bard", affliction="srd5/sewer-plague", secret=True)
    for token in ("abbot", "prisoner"):
        cogm.do("affliction.expose", token=token, affliction="srd5/midnight-tears", secret=True)
    cogm.do("affliction.treat", token="abbot", affliction="srd5/midnight-tears", treatment="heal")
    world.settle()
    news = world.hub.overheard["pia"][heard:]
    assert [event["kind"] for m in news for event in m["payload"]["body"]["update"]["events"]] == [
        "treated"
    ]

    gm.play("advance", 4 * HOUR - 1)
    world.settle()
    assert gm.value("duke") == 100
    gm.play("advance", 1)
    world.settle()
    assert 46 <= gm.value("duke") == 100 - world.damage("Duke") <= 91
    assert gm.value("prisoner") == 100 - world.damage("Prisoner") < 100
    assert gm.value("abbot") == 100

    exhaustion = "system.attributes.exhaustion"
    while not pia.value("bard", exhaustion):
        cogm.play("advance", DAY)
        world.settle()
    expect(pia.panel).to_contain_text("Exhaustion")
    for secret in ("sewer", "midnight", "tears", world.table["key"].lower()):
        assert secret not in world.sent_to("pia")

    gm.open_panel("bard")
    expect(gm.panel).to_contain_text("Pia")
    gm.do("affliction.reveal", token="bard", affliction="srd5/sewer-plague")
    expect(pia.panel).to_contain_text("Sewer Plague")
    rui = world.join("rui").connected()
    world.settle()
    assert "sewer" not in world.sent_to("rui")
    assert rui.view("prisoner") is None

    gm.do("affliction.cure", token="bard", affliction="srd5/sewer-plague")
    world.settle()
    assert (pia.value("bard", exhaustion), pia.value("bard"), pia.marks("bard")) == (0, 100, [])


def test_the_gas_corridor(open_world):
    scout, guard = dnd5e("Scout", owner="pia", save=CERTAIN), dnd5e("Guard", hp=200)
    rat = dnd5e("Rat", hp=1)
    placed = tokens(scout, rat) + tokens(guard, copies=10, start=2)
    shape = {"x": 0, "y": 170, "width": 1300, "height": 80}
    corridor = {"_id": "corridor", "name": "Corridor", "shapes": [shape]}
    world = open_world("dnd5e 5.3.3", [scout, rat, guard], placed, regions=[corridor])
    gm, cogm, pia = world.seat_everyone()
    names = {token["_id"]: token["name"] for token in placed}

    def walk(seat, token, y):
        seat.play("move", token, next(t["x"] for t in placed if t["_id"] == token), y)

    def saves():
        told = [save["name"] for save in world.events("save")]
        return [told.count(name) for name in names.values()]

    gm.entry("Burnt Othur").drag_to(gm.page.locator("#board"), target_position={"x": 50, "y": 200})
    gm.submit("Fill the region")
    world.settle()
    assert "othur" not in str(world.hub.changes).lower()

    gm.play("startFight", list(names))
    walk(pia, "scout", 180)
    for token in list(names)[1:6]:
        walk(cogm, token, 180)
    gm.page.reload()  # The writer goes, in the middle of applying their damage.
    for token in list(names)[6:]:
        walk(cogm, token, 180)
    gm.ready().connected()
    walk(pia, "scout", 100)
    walk(pia, "scout", 180)
    world.settle()
    assert saves() == [2] + [1] * 11

    for _ in range(2 * 12 - 1):
        cogm.play("step", 1)
    world.settle()
    after_two_rounds, health = saves(), [gm.value(token) for token in names]
    assert after_two_rounds[:2] == [3, 1]  # The dead rat rolls no more.
    assert len(set(after_two_rounds[2:])) == 1 and after_two_rounds[2] in (2, 3)
    for by in [-1] * 13 + [1] * 13:
        cogm.play("step", by)
    world.settle()
    assert (saves(), [gm.value(token) for token in names]) == (after_two_rounds, health)

    world.server.stop(kill=True)
    for seat in (gm, cogm):
        expect(seat.light).to_contain_text("Can't reach the server")
    expect(pia.light).to_contain_text("The GM is not connected")
    walk(pia, "scout", 100)
    for _ in range(12):
        cogm.play("step", 1)
    walk(pia, "scout", 180)
    walk(pia, "scout", 300)
    gm.play("update", "guard1", {HP: gm.value("guard1") - 10})
    cogm.reload()
    expect(cogm.light).to_contain_text("actions waiting")
    world.server.start()
    for seat in (gm, cogm, pia):
        seat.connected()
    world.settle()
    assert saves() == [4, 1] + [count + 1 for count in after_two_rounds[2:]]
    wanted = [100, 0] + [200 - world.damage(f"Guard {n}") - 10 * (n == 1) for n in range(1, 11)]
    assert [pia.value(token) for token in names] == wanted
    assert [pia.marks(token) for token in names] == [[]] * 12

    gm.run("async () => void await canvas.scene.regions.get('corridor').delete()")
    gm.run("async () => void await play.token('guard2').delete()")
    world.settle()
    snapshot = gm.send("table.snapshot")
    assert "regions" not in snapshot["table"]
    assert "Guard 2" not in [token["name"] for token in snapshot["tokens"]]
    assert not any("regions" in token for token in snapshot["tokens"])
