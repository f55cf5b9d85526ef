"""Checks what is on a page with axe-core."""

from tests.harness import ROOT

RUN = """async (within) => {
  const { violations } = await axe.run(within.length ? { include: within } : document);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target.flat()}: ${failureSummary}`));
}"""


def barriers(screen, *within):
    """What fails any of axe's rules, on the whole page or in the parts with these selectors."""
    page = screen.page
    if not page.evaluate("'axe' in window"):
        page.evaluate((ROOT / "module/node_modules/axe-core/axe.min.js").read_text("utf-8"))
    return page.evaluate(RUN, list(within))


def dialog_barriers(screen, *openers):
    """Opens each dialog by its button, and closes it again."""
    found = []
    for opener in openers:
        screen.button(opener).first.click()
        screen.dialog.wait_for()
        found += (f"{opener}: {barrier}" for barrier in barriers(screen, "vb-dialog"))
        screen.page.keyboard.press("Escape")
        screen.dialog.wait_for(state="hidden")
    return found
