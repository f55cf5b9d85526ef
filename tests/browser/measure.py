"""Times the built map with a crowd and a large catalog: `python -m tests.browser.measure`."""

import json
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.screen import Screen
from tests.harness import Server
from vtt_bridge.catalog.load import load_catalog

TOKENS, ENTRIES, RUNS = 200, 2000, 15

# From an update's arrival, or a key's, to the end of the frame that shows it.
STOPWATCH = """
window.times = [];
const watch = ({ timeStamp }) => requestAnimationFrame(() => {
  const stop = () => times.push(performance.now() - timeStamp);
  scheduler.postTask(stop, { priority: "user-blocking" });
});
addEventListener("input", watch, true);
window.WebSocket = class extends WebSocket {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", (event) => event.data.includes('["update"') && watch(event));
  }
};
"""


def write_pack(folder):
    catalog = load_catalog()
    model = catalog.entries["recovery/rattlesnake"].data
    numbers = range(ENTRIES - len(catalog.entries))
    entries = [model | {"id": f"recovery/snake-{n}", "name": f"Snake {n}"} for n in numbers]
    folder.mkdir()
    (folder / "pack.yaml").write_text(json.dumps({"entries": entries}))
    return folder


def poison_a_crowd(api):
    sheet = {"stats": {"stamina": -10, "resolve": -10}, "health": {"value": 200, "max": 200}}
    crowd = [
        sheet | {"id": f"t{n}", "name": f"Pirate {n}", "position": {"x": n % 20, "y": n // 20}}
        for n in range(TOKENS)
    ]
    api.do("token.sync", tokens=crowd)
    for token in crowd:
        api.do("affliction.expose", token=token["id"], affliction="recovery/rattlesnake")


def report(page, name, action, pause):
    page.evaluate("times.length = 0")
    for run in range(RUNS):
        action(run)
        page.wait_for_timeout(pause)
    times = page.evaluate("times")
    print(f"{name}: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms")


def measure(page, server):
    table = server.create_table()
    api = server.connect(table["key"])
    poison_a_crowd(api)
    page.add_init_script(STOPWATCH)
    start = time.perf_counter()
    page.goto(server.link(table))
    gm = Screen(page).connected()
    print(f"Opening the page: {1000 * (time.perf_counter() - start):.0f} ms")
    search = gm.catalog.get_by_role("searchbox")

    def move(run):
        api.do("token.move", token="t0", position={"x": run, "y": 9})

    report(page, "An hour that hurts everyone", lambda _: api.do("clock.advance", by=3600), 3000)
    report(page, "Moving one token", move, 200)
    report(page, "Searching the catalog", lambda run: search.fill(f"snake {run}"), 200)


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        pack = write_pack(Path(folder, "pack"))
        server = Server(Path(folder, "data"), "--catalog", pack).start()
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            measure(browser.new_page(viewport={"width": 1360, "height": 820}), server)
        finally:
            server.stop()


if __name__ == "__main__":
    main()
