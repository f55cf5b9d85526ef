from playwright.sync_api import expect

from tests.foundry.cast import item, pf2e, tokens
from tests.importer.blocks import NEWT_HTML

# As the system stores it: the name and traits are the item's, and not in its description.
BLOCK = NEWT_HTML.partition("\n")[2]
NAME = "Ditch Newt Venom"


def venom(block=BLOCK):
    return item(
        NAME, "action", slug=None, description={"value": block}, traits={"value": ["poison"]}
    )


def tail():
    effects = {"value": ["grab", "ditch-newt-venom"]}
    return item(
        "Tail", "melee", attackEffects=effects, damageRolls={"a": {"damageType": "bludgeoning"}}
    )


def vial(name):
    about = {"description": {"value": BLOCK}, "traits": {"value": ["injury", "poison"]}}
    return item(name, "consumable", category="poison", quantity=2, level={"value": 3}, **about)


def hit(world, gm, attacker, target):
    gm.play("attack", attacker, "tail", target, {"outcome": "hit"})
    world.settle()
    gm.play("damage", attacker, "tail", target, 1, "bludgeoning")
    world.settle()


def homebrew(gm):
    return [name for pack in gm.send("catalog.list")["packs"] for name in pack["entries"]]


def test_a_creatures_venom_is_found_on_its_strike(open_world):
    fighter, bard = pf2e("Fighter", owner="pia"), pf2e("Bard", owner="pia")
    newt = pf2e("Newt", tail(), venom())
    elder = pf2e("Elder", tail(), venom(BLOCK.replace("dc:19", "dc:25")))
    placed = tokens(fighter, bard, elder) + tokens(newt, copies=2, start=3)
    world = open_world("pf2e 8.0.0", [fighter, bard, newt, elder], placed)
    gm, _, pia = world.seat_everyone()

    hit(world, gm, "newt1", "fighter")
    assert [case["name"] for case in gm.view("fighter")["afflictions"]] == [NAME]
    expect(gm.notices).to_contain_text("added to the catalog. 1 phrase was not understood")
    expect(pia.notices).to_be_empty()

    hit(world, gm, "newt2", "bard")
    assert len(homebrew(gm)) == 1
    hit(world, gm, "elder", "bard")
    assert len(homebrew(gm)) == 2
    assert [save["target"] for save in world.events("save", "Bard")] == [19, 25]


def test_a_players_creature_has_no_venom_until_the_gm_has_saved_it(open_world):
    pet, bandit = pf2e("Pet", tail(), venom(), owner="pia"), pf2e("Bandit")
    world = open_world("pf2e 8.0.0", [pet, bandit], tokens(pet, bandit))
    gm = world.join("gm").connected()
    hit(world, gm, "pet", "bandit")
    expect(gm.notices).to_contain_text("drop it on the catalog")
    assert (homebrew(gm), world.events("save")) == ([], [])

    gm.play("sheet", "pet")
    gm.click("Poisons and diseases")
    gm.drag(gm.row("ditch-newt-venom"), gm.catalog)
    expect(gm.dialog.get_by_role("region", name="not understood")).to_contain_text("can't whistle")
    text = gm.dialog.get_by_role("textbox", name="The entry")
    expect(gm.dialog).to_contain_text("Fortitude DC 19")
    text.fill(text.input_value().replace("dc: 19", "dc: 22"))
    gm.submit("Save")
    hit(world, gm, "pet", "bandit")
    assert [save["target"] for save in world.events("save")] == [22]

    gm.drag(gm.row("ditch-newt-venom"), gm.catalog)
    expect(gm.dialog).to_contain_text("Fortitude DC 22")
    gm.click("Cancel")
    gm.drag(gm.row("tail"), gm.catalog)
    expect(gm.notices).to_contain_text("Tail: This has no 'Stage 1'")


def test_a_new_poison_dropped_on_a_weapon_is_imported_and_coats_it(open_world):
    # The `recovery` rule set has an Arsenic too.
    rogue = pf2e("Rogue", item("Dagger", "weapon"), vial("Arsenic"), owner="pia")
    world = open_world("pf2e 8.0.0", [rogue], tokens(rogue))
    gm = world.join("gm").connected()
    gm.play("sheet", "rogue")
    gm.drag(gm.row("arsenic"), gm.row("dagger"))
    expect(gm.dialog).to_contain_text("Fortitude DC 19")
    assert homebrew(gm) == []
    gm.submit("Save")
    gm.page.wait_for_function("play.actor('rogue').items.get('arsenic').system.quantity === 1")
    assert gm.coatings("rogue")["dagger"]["entry"] == "staged/arsenic"
