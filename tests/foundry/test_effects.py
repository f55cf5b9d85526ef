"""What a sheet's defences let through, and what is left for the GM to apply."""

import pytest

from tests.foundry.cast import actor, dnd5e, item, tokens


def test_immunity_to_the_damage_or_the_condition_blocks_only_that(open_world):
    cast = [dnd5e("Golem", di=["poison"]), dnd5e("Monk", ci=["poisoned"])]
    world = open_world("dnd5e 5.3.3", cast, tokens(*cast))
    (gm,) = world.seat("gm")
    for token in ("golem", "monk"):
        gm.do("affliction.expose", token=token, affliction="srd5/assassins-blood", dice=[1, 5])
    world.settle()
    assert (gm.value("golem"), gm.marks("golem")) == (100, ["poisoned"])
    assert (gm.value("monk"), gm.marks("monk")) == (95, [])


def test_a_dwarf_has_advantage_against_a_poison_but_not_a_disease(open_world):
    dwarf = dnd5e("Dwarf", item("Dwarven Resilience", "feat"))
    world = open_world("dnd5e 5.3.3", [dwarf], tokens(dwarf))
    (gm,) = world.seat("gm")
    for entry in ("srd5/malice", "srd5/sewer-plague"):
        gm.do("affliction.expose", token="dwarf", affliction=entry)
    assert [len(save["faces"]) for save in world.events("save")] == [2, 1]


@pytest.mark.parametrize(("path", "label"), [("system.awr", ""), (None, " (apply by hand)")])
def test_a_penalty_is_applied_or_says_that_it_is_not(open_world, path, label):
    cast = [actor("Hero", {"awr": 9}, owner="pia")]
    world = open_world("homebrew 1", cast, tokens(*cast))
    script = """globalThis.otherModule = () => {
      Hooks.once("vtt-bridge.setup", (api) => api.registerAdapter({
        id: "homebrew",
        stats: () => ({ agy: 9, awr: 9, chm: 9, end: 9, inl: 9, spd: 9, sth: 9, wil: 9 }),
        health: () => ({ value: 7, max: 7 }),
      }));
    };"""
    gm = world.join("gm", script).connected()
    paths = {"stats": {"awr": path} if path else {}}
    gm.run("(paths) => game.settings.set('vtt-bridge', 'paths', paths)", paths)
    gm.do("affliction.expose", token="hero", affliction="symptom/opium", dice=[20])
    world.settle()
    assert gm.marks("hero") == [f"AWR \N{MINUS SIGN}2{label}"]
    assert gm.value("hero", "system.awr") == (7 if path else 9)
