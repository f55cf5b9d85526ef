"""The module's windows and dialogs pass axe in both of Foundry's themes."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import barriers, dialog_barriers
from tests.foundry.test_module import duel

# The frames and the rest of the page are the stand-in's.
OURS = (".vtt-bridge .window-content", "vb-foundry-light")


@pytest.mark.parametrize(
    ("theme", "paper"), [("light", "rgb(250, 248, 243)"), ("dark", "rgb(24, 28, 34)")]
)
def test_windows_follow_the_theme_and_pass_axe(open_world, theme, paper):
    world = duel(open_world)
    gm, pia = world.seat("gm", "pia")
    world.settle()
    gm.do("affliction.expose", token="rogue", affliction="srd5/pale-tincture")
    found = []
    for seat, dialogs in [(gm, ("Expose…", "Give…")), (pia, ("Treat…",))]:
        seat.run("(name) => document.body.classList.add(name)", f"theme-{theme}")
        expect(seat.open_panel("rogue")).to_contain_text("Pale Tincture")
        expect(seat.page.locator(OURS[0])).to_have_css("background-color", paper)
        found += barriers(seat, *OURS) + dialog_barriers(seat, *dialogs)
    gm.entry("Serpent Venom").click()
    found += barriers(gm, *OURS)
    gm.light.click()
    expect(gm.log).to_contain_text("Pale Tincture")
    found += barriers(gm, *OURS)
    found += dialog_barriers(gm, "Pair…", "Check this world", "Table settings", "Skip…")
    assert found == []
