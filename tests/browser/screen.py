"""The built-in map, in the words of someone who uses it."""

import re

from playwright.sync_api import expect


class Screen:
    def __init__(self, page):
        self.page = page
        self.map = page.get_by_role("group", name="Map")
        self.catalog = page.locator("vb-catalog")
        self.panel = page.locator("vb-token-panel")
        self.log = page.get_by_role("log")
        self.clock = page.get_by_role("timer")
        self.status = page.locator("vb-status")
        self.approvals = page.locator("vb-approvals").get_by_role("listitem")
        self.dialog = page.get_by_role("dialog")

    def connected(self):
        expect(self.map).to_be_visible()
        expect(self.status).to_have_text("Connected")
        return self

    def button(self, name):
        """While a dialog is open, its own buttons are the only ones within reach."""
        within = self.dialog if self.dialog.count() else self.page
        return within.get_by_role("button", name=name, exact=True)

    def click(self, *names):
        for name in names:
            self.button(name).click()

    def choose(self, menu, item):
        self.click(menu)
        self.page.get_by_role("menuitem", name=item, exact=True).click()

    def card(self, title):
        """An affliction's or a weapon's, in the panel."""
        return self.panel.locator(".card", has=self.page.locator("strong", has_text=title))

    def field(self, name):
        return self.dialog.get_by_label(name, exact=True)

    def submit(self, name):
        self.click(name)
        expect(self.dialog).to_be_hidden()

    def token(self, name):
        start = re.escape(name).replace("/", r"\/")
        return self.map.get_by_role("button", name=re.compile(f"^{start}(,|$)"))

    def shows(self, token, text):
        """Waits until a token on the map shows something, going by its label."""
        expect(self.token(token)).to_have_accessible_name(re.compile(re.escape(text)))

    def weapon(self, token, name):
        """The target that appears by a token during a drag."""
        return self.token(token).locator("..").get_by_text(name, exact=True)

    def entry(self, name):
        self.catalog.get_by_role("searchbox").fill(name)
        return self.catalog.get_by_role("button", name=name).first

    def drag(self, source, *stops, at=(0.5, 0.5)):
        """With the real mouse. Each stop may appear only once the drag is under way.

        `at` is where in each stop, as shares of its width and height.
        """
        source.hover()
        self.page.mouse.down()
        box = source.bounding_box()
        self.page.mouse.move(
            box["x"] + box["width"] / 2 + 20, box["y"] + box["height"] / 2, steps=4
        )
        for stop in stops:
            expect(stop).to_be_visible()
            box = stop.bounding_box()
            x, y = box["x"] + box["width"] * at[0], box["y"] + box["height"] * at[1]
            self.page.mouse.move(x, y, steps=6)
        self.page.mouse.up()

    def tab_to(self, target):
        for _ in range(60):
            if target.evaluate("element => element.matches(':focus')"):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reached {target}")

    def press(self, target):
        """Reaches a control and uses it, by keyboard alone."""
        self.tab_to(target)
        self.page.keyboard.press("Enter")
