"""The game systems' own items, and the habits that their source shows."""

import pytest
from playwright.sync_api import expect

from tests.foundry.cast import HOPELESS, dnd5e, item, pf2e, tokens, vials
from tests.foundry.test_evenings import DAY, strike
from tests.foundry.world import HP

TEMP = "system.attributes.hp.temp"


def seat_gm(open_world, system, cast, **options):
    world = open_world(system, cast, tokens(*cast), **options)
    return world, world.join("gm").connected()


def test_a_poison_from_a_compendium_coats_and_a_potion_goes_to_the_sheet(open_world):
    rogue = dnd5e("Rogue", item("Dagger", "weapon"), owner="pia")
    world, gm = seat_gm(open_world, "dnd5e 5.3.3", [rogue])
    gm.play("sheet", "rogue")
    gm.play("compendium", [vials("Serpent Venom", 1), item("Potion", "consumable")])
    for name in ("serpent-venom", "potion"):
        gm.drag(gm.row(name), gm.row("dagger"))
    world.settle()
    assert gm.coatings("rogue")["dagger"]["entry"] == "srd5/serpent-venom"
    assert gm.run("() => play.actor('rogue').items.map(({name}) => name)") == ["Dagger", "Potion"]


def test_an_undo_gives_back_temporary_hit_points(open_world):
    world, gm = seat_gm(open_world, "dnd5e 5.3.3", [dnd5e("Ogre")])

    def poison(face):
        gm.do("affliction.expose", token="ogre", affliction="srd5/serpent-venom", dice=[face] * 4)
        world.settle()
        return gm.value("ogre"), gm.value("ogre", TEMP)

    def undo():
        gm.do("history.undo")
        world.settle()
        return gm.value("ogre"), gm.value("ogre", TEMP)

    gm.play("update", "ogre", {TEMP: 10})
    assert [poison(2), poison(3), undo(), undo()] == [(100, 4), (95, 0), (100, 4), (100, 10)]
    poison(2)
    gm.play("update", "ogre", {TEMP: 12})  # A new grant takes the old one's place.
    assert undo() == (100, 12)


def test_a_hit_is_noticed_in_a_dnd5e_that_does_not_name_the_damages_card(open_world):
    cast = [dnd5e("Spider", item("Bite", "weapon")), dnd5e("Ogre")]
    world, gm = seat_gm(open_world, "dnd5e 5.2.5", cast, generation=13)
    gm.do(
        "weapon.coat", token="spider", weapon="bite", affliction="srd5/serpent-venom", natural=True
    )
    gm.play("attack", "spider", "bite", "ogre", {"outcome": "hit"})
    strike(world, gm, gm, "spider", "bite", "ogre")
    assert len(world.events("save")) == 1  # The venom's own damage is not taken for the other bite.


def test_midi_qols_hits_deliver_and_its_misses_do_not(open_world):
    arrows = item("Arrows", "consumable", type={"value": "ammo"})
    cast = [dnd5e("Archer", item("Bow", "weapon"), arrows), dnd5e("Ogre")]
    world, gm = seat_gm(open_world, "dnd5e 5.3.3", cast, modules=["midi-qol"])
    gm.do("weapon.coat", token="archer", weapon="arrows", affliction="srd5/serpent-venom")
    for hit in (False, True):
        gm.play("midi", "archer", "bow", "ogre", {"hit": hit, "ammunition": "arrows"})
        world.settle()
        assert len(world.events("save")) == hit
    assert gm.value("ogre") == 96 - world.damage("Ogre") < 96


def test_antitoxin_is_taken_by_its_edition_and_a_party_is_no_creature(open_world):
    def flask(name, rules):
        return item(name, "consumable", source={"rules": rules}, quantity=1)

    flasks = flask("Antitoxin", "2024"), flask("Antitoxin (vial)", "2014"), flask("Tea", "2024")
    party = dnd5e("Party", owner="pia") | {"type": "group"}
    world, gm = seat_gm(open_world, "dnd5e 5.3.3", [dnd5e("Rogue", *flasks, owner="pia"), party])
    pia = world.join("pia").connected()
    for one in flasks:
        pia.play("use", "rogue", one["_id"])
    world.settle()
    taken = [event["treatment"] for event in world.events("treated")]
    assert taken == ["antitoxin", "antitoxin-2014"]
    assert not gm.view("rogue").get("remedies")
    assert gm.view("party") is None
    expect(pia.notices).to_be_empty()


def test_pathfinders_antidote_its_drained_and_the_forecasts(open_world):
    doses = [item(f"Antidote ({grade})", "consumable") for grade in ("Greater", "Lesser")]
    world, gm = seat_gm(open_world, "pf2e 8.0.0", [pf2e("Hero", *doses, owner="pia", save=-5)])
    for dose in doses:
        gm.play("use", "hero", dose["_id"])
    world.settle()
    assert [event["treatment"] for event in world.events("treated")] == ["lesser-antidote"]

    block = "Saving Throw DC 5 Fortitude; Stage 1 drained 1 (1 day); Stage 2 drained 2 (1 day)"
    entry = gm.send("catalog.import", text=block, name="Pallor", traits=["disease"])["entry"]
    gm.do("entry.save", entry=entry)
    gm.do("affliction.expose", token="hero", affliction=entry["id"], dice=[5])
    world.settle()
    assert (gm.marks("hero"), gm.value("hero")) == (["Protected", "drained 1"], 99)
    gm.do("clock.advance", by=DAY, dice=[5])
    world.settle()
    assert (gm.marks("hero"), gm.value("hero")) == (["drained 2"], 98)

    gm.do("affliction.expose", token="hero", affliction="staged/cellar-crawler", dice=[15, 2])
    gm.open_panel("hero")
    card = gm.card("Cellar crawler")
    card.get_by_text("Forecast").click()
    expect(card.get_by_role("figure")).to_contain_text("recovered")
    gm.entry("Cellar crawler").click()
    gm.click("Forecast…")
    expect(gm.dialog.get_by_role("rowheader")).to_have_text(["Hero"])


def test_an_undo_heals_no_further_than_the_maximum(open_world):
    world, gm = seat_gm(open_world, "dnd5e 5.3.3", [dnd5e("Ogre")])
    gm.do("affliction.expose", token="ogre", affliction="srd5/serpent-venom", dice=[3] * 4)
    world.settle()
    gm.play("update", "ogre", {HP: 98})
    gm.do("history.undo")
    world.settle()
    assert gm.value("ogre") == 100


def rule(selector, value, kind="status", predicate=()):
    return {
        "key": "FlatModifier",
        "selector": selector,
        "type": kind,
        "value": value,
        "predicate": list(predicate),
    }


@pytest.mark.parametrize(
    ("system", "entry", "dice"),
    [
        ("dnd5e 5.3.3", "srd5/serpent-venom", [1, 2, 3, 4]),
        ("pf2e 8.0.0", "staged/cellar-crawler", [1, 3]),
    ],
)
def test_a_victims_own_damage_bonuses_never_raise_poison_damage(open_world, system, entry, dice):
    if "dnd5e" in system:
        raging = dnd5e("Raging")
        raging["system"]["bonuses"] = {how: {"damage": "5"} for how in ("mwak", "rwak", "msak")}
    else:
        raging = pf2e("Raging", item("Rage", "effect", rules=[rule("damage", 5)]))
    world, gm = seat_gm(open_world, system, [raging])
    gm.do("affliction.expose", token="raging", affliction=entry, dice=dice)
    world.settle()
    assert gm.value("raging") == 100 - sum(dice[1:])


def test_pathfinders_bonuses_against_poison_count_and_item_bonuses_do_not_stack(open_world):
    rules = [
        rule("saving-throw", 1, "item"),
        rule("fortitude", 2, "item", ["item:trait:poison"]),
        rule("saving-throw", 1, "circumstance", ["poison"]),
        rule("fortitude", -3, "status", ["item:trait:disease"]),
    ]
    hero = pf2e(
        "Hero", item("Boons", "effect", rules=rules), item("Antidote (Lesser)", "consumable")
    )
    world, gm = seat_gm(open_world, "pf2e 8.0.0", [hero | {"ownership": {"pia": 3}}])
    block = "Saving Throw DC 5 Fortitude; Stage 1 clumsy 1 (1 day)"
    disease = gm.send("catalog.import", text=block, name="Ague", traits=["disease"])["entry"]
    gm.do("entry.save", entry=disease)

    def bonus(affliction):
        gm.do("affliction.expose", token="hero", affliction=affliction)
        save = world.events("save")[-1]
        gm.do("history.undo")
        return save["total"] - save["faces"][0] - HOPELESS

    assert [bonus("staged/cellar-crawler"), bonus(disease["id"])] == [2 + 1, 1 - 3]
    expect(gm.chat).to_contain_text("Against poison +2")
    gm.play("use", "hero", "antidote-(lesser)")
    assert bonus("staged/cellar-crawler") == 2 + 1


def test_a_pathfinder_spells_penalty_and_a_conditions_do_not_stack(open_world):
    sickened = item("Sickened", "condition", slug="sickened", value={"value": 1})
    hero = pf2e("Hero", item("Hex", "effect", rules=[rule("saving-throw", -2)]), sickened, save=5)
    world, gm = seat_gm(open_world, "pf2e 8.0.0", [hero])
    gm.do("affliction.expose", token="hero", affliction="staged/cellar-crawler", dice=[19])
    assert [save["total"] for save in world.events("save")] == [19 + 5 - 2]
    expect(gm.chat).to_contain_text("Same type, counted once +1")
    gm.open_panel("hero")
    expect(gm.page.get_by_text("Fortitude 3")).to_be_attached()
    expect(gm.page.get_by_text("status penalty")).to_have_count(0)


def test_advantage_on_constitution_saves_counts(open_world):
    world, gm = seat_gm(open_world, "dnd5e 5.3.3", [dnd5e("Ogre")])
    gm.play("update", "ogre", {"system.abilities.con.save.roll.mode": 1})
    for entry in ("srd5/malice", "srd5/sewer-plague"):
        gm.do("affliction.expose", token="ogre", affliction=entry)
    assert [save["reading"] for save in world.events("save")] == ["advantage"] * 2


@pytest.mark.parametrize("system", ["dnd5e 5.3.3", "dnd5e 6.0.1"])
def test_bless_counts_and_so_does_the_ring_that_shares_its_field(open_world, system):
    blessed = dnd5e("Cleric", save="2 + 1d4", owner="pia")
    blessed["system"]["bonuses"] = {"abilities": {"save": "1d4[bless] + @ring - 1d6"}}
    blessed["system"]["ring"] = 1
    world, gm = seat_gm(open_world, system, [blessed])
    gm.do("affliction.expose", token="cleric", affliction="srd5/malice", dice=[4, 3, 2, 7])
    (save,) = world.events("save")
    assert save["modifiers"] == {"con_save": 3, "bonus-dice": 7, "penalty-dice": -2}
    expect(gm.chat).to_contain_text("7 + 8 = 15 against 15")
    expect(gm.chat).to_contain_text("Bonus dice +7")


@pytest.mark.parametrize(
    ("system", "path"),
    [("dnd5e 5.3.3", "abilities.con.save.roll.mode"), ("dnd5e 6.0.1", "rolls.ability.save.mode")],
)
def test_disadvantage_counts_but_that_of_exhaustion_is_not_sent_back(open_world, system, path):
    world, gm = seat_gm(open_world, system, [dnd5e("Ogre")])

    def traits(changes):
        gm.play("update", "ogre", changes)
        world.settle()
        return [trait for trait in gm.view("ogre")["traits"] if trait.endswith(":poison")]

    mode = f"system.{path}"
    assert traits({mode: -1}) == ["disadvantage:poison"]
    assert traits({mode: 0, "flags.dnd5e.legacy": True, "system.attributes.exhaustion": 3}) == []
    assert gm.value("ogre", "system.abilities.con.save.roll.mode") == -1
    assert traits({mode: 1}) == ["advantage:poison"]


def test_a_pathfinder_feature_that_improves_a_degree_of_success_counts(open_world):
    def improves(selector, predicate=(), **adjustment):
        rule = {"key": "AdjustDegreeOfSuccess", "selector": selector, "predicate": list(predicate)}
        return rule | {"adjustment": adjustment}

    rules = [
        improves("fortitude", success="to-critical-success"),
        improves("fortitude", ["item:trait:poison"], criticalFailure="one-degree-better"),
        improves("saving-throw", ["emotion"], failure="one-degree-better"),
        improves("will", ["self:level:1"], all="one-degree-better"),
    ]
    hero = pf2e("Hero", item("Features", "feat", rules=rules))
    world, gm = seat_gm(open_world, "pf2e 8.0.0", [hero])
    gm.do("affliction.expose", token="hero", affliction="staged/cellar-crawler", dice=[2, 1])
    assert [save["outcome"] for save in world.events("save")] == ["failure"]
    assert gm.view("hero")["traits"] == [
        "better-success:fortitude",
        "better-critical-failure:fortitude-vs-poison",
        *(f"better-{degree}:will" for degree in ("critical-failure", "failure", "success")),
    ]


def test_a_creature_that_dies_in_a_skip_is_not_written_to_for_each_later_blow(open_world):
    world, gm = seat_gm(open_world, "dnd5e 5.3.3", [dnd5e("Rat", hp=2)])
    gm.do("affliction.expose", token="rat", affliction="srd5/pale-tincture", dice=[1, 1])
    world.settle()
    before = len(world.hub.changes)
    gm.do("clock.advance", by=30 * DAY)
    world.settle()
    assert (gm.value("rat"), gm.view("rat").get("changes", [])) == (0, [])
    assert len(world.hub.changes) - before == 3  # The clock, the fatal blow and the count.
    gm.do("history.undo")
    world.settle()
    assert gm.value("rat") == 1
