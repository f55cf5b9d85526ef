"""Holds a page of the manual and the screen to the same words."""

import re

from playwright.sync_api import expect

from tests.harness import ROOT


class Manual:
    """Finds each control by the words that a page has in bold, and knows which were never found."""

    def __init__(self, page):
        self.page = page
        text = " ".join((ROOT / "docs" / page).read_text("utf-8").split())
        self.names = set(re.findall(r"\*\*(.+?)\*\*", text))
        self.unfound = set(self.names)

    def find(self, name, within):
        assert name in self.names, f"{self.page} no longer has “{name}” in bold."
        # An ellipsis by itself stands for a token's name.
        words = ".+".join(map(re.escape, name.split(" … ")))
        control = within.get_by_text(re.compile(rf"^\s*{words}\s*$")).filter(visible=True).last
        expect(control).to_be_visible()
        self.unfound.discard(name)
        return control

    def press(self, name, within):
        self.find(name, within).click()
