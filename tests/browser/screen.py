"""The built-in map, in the words of someone who uses it."""

import re

from playwright.sync_api import expect

FAILED_SAVE = re.compile(r"Guard: \d+ − 20 = −?\d+ against 14, (failed|botched)")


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
        within = self.dialog.or_(self.page.locator("body", has_not=self.dialog))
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

    def point_at(self, target, at=(0.5, 0.5)):
        """`at` is where in it, as shares of its width and height."""
        expect(target).to_be_visible()
        box = target.bounding_box()
        x, y = box["x"] + box["width"] * at[0], box["y"] + box["height"] * at[1]
        self.page.mouse.move(x, y, steps=3)

    def drag(self, source, *stops, at=(0.5, 0.5)):
        """With the real mouse. Each stop may appear only once the drag is under way."""
        marks_targets = self.map.count()  # Foundry's sheets don't.
        source.hover()
        self.page.mouse.down()
        self.point_at(source, (0.75, 0.5))
        if marks_targets:
            expect(self.page.locator(".accepts").first).to_be_attached()
        for stop in stops:
            self.point_at(stop, at)
        if marks_targets:
            expect(self.page.locator("[data-over]").first).to_be_attached()
        self.page.mouse.up()

    def move(self, token, onto):
        self.token(token).hover()
        self.page.mouse.down()
        self.point_at(self.token(onto))
        self.page.mouse.up()

    def pick_square(self, token):
        """For a cloud's centre: the square that a token stands on."""
        expect(self.page.get_by_text("Click the cloud’s centre")).to_be_visible()
        self.token(token).click(force=True)

    def arrow_to(self, select, option):
        """Chooses by keyboard. Typing would depend on how fast the keys come."""
        self.tab_to(select)
        for _ in range(select.locator("option").all_inner_texts().index(option)):
            self.page.keyboard.press("ArrowDown")
        expect(select.locator(":checked")).to_have_text(option)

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
