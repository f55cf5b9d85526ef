"""The map in Chromium, with 200 poisoned tokens and 2,000 entries."""

import gzip
import shutil
import tempfile
from collections.abc import Awaitable, Callable
from pathlib import Path
from statistics import median

from playwright.async_api import Page, async_playwright

from benchmarks.play import sheets, write_pack
from benchmarks.report import show
from benchmarks.servers import serving
from vtt_bridge.paths import STATIC

TOKENS, RUNS = 200, 15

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


async def paint(page: Page, work: str, act: Callable[[int], Awaitable[object]], pause: int) -> None:
    await page.evaluate("times.length = 0")
    for number in range(RUNS):
        await act(number)
        await page.wait_for_timeout(pause)
    times = await page.evaluate("times")
    show(work, median(times), "ms", f"worst {max(times):.0f} ms")


async def run() -> None:
    for script in sorted(STATIC.rglob("*.js")):
        size = len(gzip.compress(script.read_bytes())) / 1000
        show(f"{script.relative_to(STATIC)}, gzipped", size, "kB")
    with tempfile.TemporaryDirectory() as folder:
        options = "--catalog", str(write_pack(Path(folder)))
        async with serving(options=options) as server, async_playwright() as playwright:
            (key,) = server.new_keys()
            gm = await server.connect(key)
            places = ({"position": {"x": n % 20, "y": n // 20}} for n in range(TOKENS))
            crowd = [sheet | place for sheet, place in zip(sheets(TOKENS), places, strict=True)]
            await gm.send("token.sync", tokens=crowd)
            for token in crowd:
                await gm.send(
                    "affliction.expose", token=token["id"], affliction="recovery/rattlesnake"
                )

            browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = await browser.new_page(viewport={"width": 1360, "height": 820})
            await page.add_init_script(STOPWATCH)
            table = (await gm.send("table.snapshot"))["table_id"]
            await page.goto(f"http://127.0.0.1:{server.port}/?table={table}#key={key}")
            search = page.get_by_role("searchbox").first
            await search.wait_for()
            await page.wait_for_timeout(2000)

            def move(x: int) -> Awaitable[object]:
                return gm.send("token.move", token="token-0", position={"x": x, "y": 9})

            await paint(
                page, "An hour that hurts all", lambda _: gm.send("clock.advance", by=3600), 2000
            )
            await paint(page, "Moving one token", move, 200)
            await paint(
                page, "A keystroke in the search", lambda n: search.fill(f"venom x{n}"), 200
            )
