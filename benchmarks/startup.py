"""Starting, and the command line."""

import subprocess
import tempfile
import time
from functools import partial
from pathlib import Path

from benchmarks.play import write_pack
from benchmarks.report import Measure, compare
from benchmarks.servers import OURS, PRODUCT, serving

ROUNDS = 7
CASES = sorted((Path(__file__).parent.parent / "tests" / "cases").glob("*.yaml"))


async def command_line(*arguments: str | Path) -> float:
    began = time.perf_counter()
    subprocess.run([*PRODUCT, *arguments], check=True, stdout=subprocess.DEVNULL)
    return (time.perf_counter() - began) * 1000


async def start(*options: str) -> float:
    async with serving(options=options) as server:
        return server.started_in * 1000


async def run() -> None:
    with tempfile.TemporaryDirectory() as folder:
        pack = str(write_pack(Path(folder)))
        measures: dict[str, Measure] = {
            "serve, until it answers": start,
            "    with a pack of 2,000 entries": partial(start, "--catalog", pack),
            "--help": partial(command_line, "--help"),
            "catalog check, 2,000 entries": partial(command_line, "catalog", "check", pack),
            "catalog list": partial(command_line, "catalog", "list"),
            "catalog show": partial(command_line, "catalog", "show", "symptom/opium"),
            "table create": partial(command_line, "table", "create", "A", "--data", folder),
            f"play, {len(CASES)} scenarios": partial(command_line, "play", *CASES),
        }
        for work, measure in measures.items():
            await compare(work, "ms", {OURS: measure}, ROUNDS)
