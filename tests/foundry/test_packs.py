import re

from playwright.sync_api import expect

from tests.foundry.test_module import duel
from tests.foundry.world import API
from tests.harness import ROOT


def test_another_module_registers_a_pack_and_the_gm_builds_on_it(open_world):
    page = (ROOT / "docs/foundry-api.md").read_text(encoding="utf-8")
    example = re.search(r"## Packs.*?```js\n(.*?)```", page, re.DOTALL)[1]
    script = f"globalThis.otherModule = () => {{ {example} }};"
    world = duel(open_world)
    gm = world.join("gm", script).connected()
    pia = world.join("pia", script).connected()
    expect(gm.entry("Nightglass")).to_contain_text("my-module")

    for broken, told in [("entries: [{id: srd5/x}]", "my-module:1: "), ("#" * 10**6, "too large")]:
        assert not gm.run(f"{API}.registerPack", "my-module", broken)["ok"]
        expect(gm.notices).to_contain_text(told)
    gm.entry("Nightglass").click()
    gm.click("Copy and change")
    text = gm.dialog.get_by_role("textbox", name="The entry")
    expect(text).to_have_value(re.compile("dc: 18"))
    text.fill(text.input_value().replace("dc: 18", "dc: 23"))
    expect(gm.dialog.get_by_role("region", name="How it was read")).to_contain_text("23")
    gm.submit("Save")
    expect(gm.entry("Nightglass 2")).to_contain_text("Homebrew")
    world.settle()
    assert "nightglass" not in world.sent_to("pia")
    expect(pia.notices).to_be_empty()
