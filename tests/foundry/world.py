"""A world in the stand-in, with its users' browsers, in the words of those who use it."""

import json
import time

from playwright.sync_api import expect

from tests.browser.screen import Screen

USERS = {"gm": ("Gwen", 4), "cogm": ("Cole", 3), "pia": ("Pia", 1), "rui": ("Rui", 1)}
API = "game.modules.get('vtt-bridge').api"
HP = "system.attributes.hp.value"


class Seat(Screen):
    """One user's browser."""

    def __init__(self, page):
        super().__init__(page)
        self.light = page.locator("vb-foundry-light")
        self.chat = page.locator("#chat")
        self.notices = page.locator("#notifications")

    def ready(self):
        self.page.wait_for_selector("body[data-ready]", state="attached")
        return self

    def connected(self):
        expect(self.light).to_contain_text("Connected")
        return self

    def pair(self, link):
        if not self.dialog.count():
            self.light.click()
            self.click("Pair…")
        self.field("Pairing link").fill(link)
        with self.page.expect_navigation():
            self.click("Pair")
        return self.ready()

    def reload(self):
        self.page.reload()
        return self.ready()

    def run(self, script, *values):
        return self.page.evaluate(f"async (values) => await ({script})(...values)", list(values))

    def play(self, what, *values):
        self.run(f"async (...values) => void await play.{what}(...values)", *values)

    def value(self, token, path=HP):
        return self.run(
            "(id, path) => foundry.utils.getProperty(play.actor(id), path)", token, path
        )

    def quantity(self, token, item):
        return self.run("(id, item) => play.actor(id).items.get(item).system.quantity", token, item)

    def marks(self, token):
        return self.run("play.marks", token)

    def uuid(self, token):
        return self.run("(id) => play.actor(id).uuid", token)

    def view(self, token):
        return self.run(f"(id) => {API}.view(play.actor(id))", token)

    def coatings(self, token):
        return {w["id"]: w["coating"] for w in self.view(token)["weapons"] if "coating" in w}

    def send(self, event, **fields):
        if "token" in fields:
            fields["token"] = self.run(f"(id) => {API}.tokenId(play.actor(id))", fields["token"])
        return self.run(f"{API}.send", event, fields)

    def do(self, event, **fields):
        reply = self.send(event, **fields)
        assert reply["ok"], reply

    def token(self, name):
        return self.page.locator(f".token#{name}")

    def row(self, item):
        return self.page.locator(f"[data-item-id='{item}']")

    def entry(self, name):
        if not self.catalog.count():
            self.click("Poisons and diseases")
        return super().entry(name)

    def shift_drag(self, source, target):
        source.hover()
        self.page.mouse.down()
        target.hover()
        self.page.keyboard.down("Shift")
        target.hover(position={"x": 25, "y": 25})
        self.page.mouse.up()
        self.page.keyboard.up("Shift")

    def open_panel(self, token):
        self.token(token).click(button="right")
        self.page.locator("#hud").get_by_role("button", name="Afflictions").click()
        return self.panel


class World:
    def __init__(self, hub, browser, server, faults):
        self.hub, self.server, self._browser, self._faults = hub, server, browser, faults
        self.table = server.create_table()
        self.link = server.link(self.table)
        self.contexts = {}

    def join(self, user, script=None):
        """A second call for one user opens a second tab."""
        if user not in self.contexts:
            viewport = {"width": 1600, "height": 960}
            self.contexts[user] = self._browser.new_context(viewport=viewport)
        page = self.contexts[user].new_page()
        page.set_default_timeout(20_000)
        if script:
            page.add_init_script(script)
        page.on("pageerror", lambda error: self._faults.append(error.stack or error.message))
        page.on("response", lambda reply: reply.status == 404 and self._faults.append(reply.url))
        page.goto(f"http://127.0.0.1:{self.hub.port}/game?user={user}")
        return Seat(page).ready()

    def seat_everyone(self):
        gm = self.join("gm").pair(self.link).connected()
        seats = gm, self.join("cogm").pair(self.link).connected(), self.join("pia").connected()
        self.settle()
        return seats

    def settle(self):
        """Waits until no browser has anything left to send or to write."""
        pages = [page for context in self.contexts.values() for page in context.pages]
        calm, seen, deadline = 0, None, time.monotonic() + 20
        while calm < 3:
            busy = [page.evaluate(f"{API}.busy") for page in pages]
            if time.monotonic() > deadline:
                kept = [page.evaluate("Object.keys(localStorage)") for page in pages]
                raise AssertionError(f"The world never came to rest: {busy}, {kept}")
            traffic = sum(map(len, self.hub.overheard.values()))
            calm, seen = calm + 1 if traffic == seen and not any(busy) else 0, traffic
            pages[0].wait_for_timeout(30)

    def sent_to(self, user):
        """All that a user could find by opening the console."""
        return json.dumps(self.hub.overheard[user]).lower()

    def events(self, kind, token=None):
        """From the server's own log, oldest first, without those that were undone."""
        api, entries, before = self.server.connect(self.table["key"]), [], {}
        while True:
            page = api.do("history.list", **before)
            entries += page["entries"]
            if not page["more"]:
                break
            before = {"before": min(entry["seq"] for entry in entries)}
        told = [(e["seq"], event) for e in entries for event in e["events"]]
        undone = {seq for _, event in told if event["kind"] == "undo" for seq in event["seqs"]}
        return [
            event
            for seq, event in sorted(told, key=lambda pair: pair[0])
            if seq not in undone and event["kind"] == kind and token in (None, event.get("name"))
        ]

    def damage(self, name):
        return sum(event["amount"] for event in self.events("damage", name))
