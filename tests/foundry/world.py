"""A world in the stand-in, with its users' browsers, in the words of those who use it."""

import json
import time

from playwright.sync_api import expect

from tests.browser.screen import Screen
from tests.foundry import strain

USERS = {"gm": ("Gwen", 4), "cogm": ("Cole", 3), "pia": ("Pia", 1), "rui": ("Rui", 1)}
API = "game.modules.get('vtt-bridge').api"
HP = "system.attributes.hp.value"
GMS = ("gm", "cogm")
PATIENCE = 60  # seconds

# Once this browser is at rest, a round trip to the server, which gives its `seq`, and to the hub.
LAP = """async (patience) => {
  const [{ api }, deadline] = [game.modules.get("vtt-bridge"), Date.now() + 1000 * patience];
  while (api.busy || !play.idle()) {
    const kept = Object.keys(localStorage);
    if (Date.now() > deadline) throw new Error(`${game.user.name} is still busy, with ${kept}`);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  const reply = game.user.isGM ? await api.send("history.list", { limit: 1 }) : {};
  await play.echo();
  return reply.seq;
}"""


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
        expect(self.light).to_contain_text("Connected", timeout=1000 * PATIENCE)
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
    """If it is `paired`, so is each GM's browser."""

    def __init__(self, hub, browser, server, table, paired):
        self.hub, self.server, self.table = hub, server, table
        self.browser, self._paired = browser, paired
        self.link = server.link(table)
        self.contexts, self.faults = {}, []

    def _new_profile(self, user):
        address = {f"keep/{user}": {"url": self.server.url, **self.table}}
        kept = [{"name": "vtt-bridge.pairings", "value": json.dumps(address)}]
        origins = [{"origin": self.hub.url, "localStorage": kept}]
        return self.browser.new_context(
            viewport={"width": 1600, "height": 960},
            storage_state={"origins": origins} if self._paired and user in GMS else None,
        )

    def join(self, user, script=None):
        """A second call for one user opens a second tab."""
        if user not in self.contexts:
            self.contexts[user] = self._new_profile(user)
        page = self.contexts[user].new_page()
        page.set_default_timeout(1000 * PATIENCE)
        for source in filter(None, [strain.script(), script]):
            page.add_init_script(source)
        strain.slow_down(page)
        page.on("pageerror", lambda error: self.faults.append(error.stack or error.message))
        page.on("response", lambda reply: reply.status == 404 and self.faults.append(reply.url))
        page.goto(f"{self.hub.url}/game?user={user}")
        return Seat(page).ready()

    def seat(self, *users):
        """The first to join is the writer."""
        seats = [self.join(user).connected() for user in users]
        self.settle()
        return seats

    def seat_everyone(self):
        return self.seat("gm", "cogm", "pia")

    def settle(self):
        """Waits until no browser has anything in hand, and no message is on its way.

        One lap delivers whatever had been sent. If a second finds that the hub and the server have
        sent nothing more, then nothing is left that could set a browser going.
        """
        pages = [page for context in self.contexts.values() for page in context.pages]

        def traffic():
            return sum(map(len, list(self.hub.overheard.values())))

        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            before = traffic()
            seqs = {page.evaluate(LAP, PATIENCE) for _ in range(2) for page in pages}
            if traffic() == before and len(seqs - {None}) == 1:
                return
        raise AssertionError("The browsers never stopped talking.")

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
