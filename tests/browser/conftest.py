import shutil
import subprocess
import sys
from contextlib import closing
from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.screen import Screen
from tests.game import built_in
from tests.harness import Server
from vtt_bridge.server.sample import create_sample
from vtt_bridge.store import database, keys
from vtt_bridge.table.state import GM

expect.set_options(timeout=15_000)

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) => {
  reportError(new Error(`${event.effectiveDirective} blocked ${event.blockedURI}`));
});
"""


@cache
def switches():
    """Chromium loads two pages of its own for each window's address bar, which doubles its work.

    Only the last `--disable-features` counts, so ours must repeat Playwright's.
    """
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=["--enable-automation"])
        usual = browser.new_browser_cdp_session().send("Browser.getBrowserCommandLine")["arguments"]
        browser.close()
    disabled = (switch for switch in usual if switch.startswith("--disable-features="))
    return [f"{switch},WebUIOmniboxPopup,WebUIOmniboxAimPopup" for switch in disabled]


def launch(chromium, *more):
    return chromium.launch(executable_path=CHROMIUM, args=[*switches(), *more])


# Not for the session: Playwright runs an event loop, which would be in the way of later tests.
@pytest.fixture(scope="module")
def browser(built_module):
    if not CHROMIUM:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    switches()  # It needs a Playwright of its own.
    with sync_playwright() as playwright:
        browser = launch(playwright.chromium)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def built_module(npm):
    npm("run", "build")


@pytest.fixture(scope="module")
def running_server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("server") / "data").start()
    yield server
    server.stop()


@pytest.fixture
def server(running_server):
    """One file's tests share a server, and each has a table of its own."""
    yield running_server
    while running_server.clients:
        running_server.clients.pop().socket.disconnect()
    assert "Traceback" not in running_server.output.read_text()


@pytest.fixture
def visit(browser, server):
    """Opens a link in a browser profile of its own, or in a new tab `beside` another screen."""
    contexts, faults = [], []

    def visit(link, beside=None, width=1360, height=820):
        if beside is None:
            contexts.append(browser.new_context(viewport={"width": width, "height": height}))
            contexts[-1].add_init_script(REPORT_VIOLATIONS)
        page = (beside.page.context if beside else contexts[-1]).new_page()
        page.on("pageerror", lambda error: faults.append(error.stack or error.message))
        page.on("response", lambda reply: reply.status == 404 and faults.append(reply.url))
        page.goto(link)
        return Screen(page)

    yield visit
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def table(server):
    """A new sample scene. Its secret is fixed, so its tokens roll the same dice in every run."""
    with closing(database.open_folder(server.data)) as db:
        table = create_sample(db, built_in(), secret=b"test")
        return {"table": table, "key": keys.issue(db, keys.Holder(table, GM))}


@pytest.fixture
def api(server, table):
    """A GM's socket, to set a scene up and to check what the server holds."""
    return server.connect(table["key"])


@pytest.fixture
def gm(visit, server, table):
    return visit(server.link(table)).connected()


@pytest.fixture
def invite_link(server, table, api):
    return server.link({**table, "key": api.do("player.invite", user="Player 1")["key"]})


@pytest.fixture
def player(visit, invite_link):
    return visit(invite_link).connected()


@pytest.fixture
def frail_guard(api):
    """A guard who fails every save, whatever the dice."""
    stats = {"stamina": -10, "resolve": -10}
    api.do(
        "token.sync", tokens=[{"id": "guard", "stats": stats, "health": {"value": 20, "max": 20}}]
    )
