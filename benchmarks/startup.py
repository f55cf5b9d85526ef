"""Starting, and the command line."""

import itertools
import subprocess
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.play import BLOCK, mix, set_up, write_pack
from benchmarks.report import compare
from benchmarks.servers import OURS, PRODUCT, serving

ROUNDS = 5
CASES = sorted((Path(__file__).parent.parent / "tests" / "cases").glob("*.yaml"))
LOGGED = 20_000  # commands, in the table that is copied
_fresh = itertools.count()

Line = tuple[str | Path, ...]


async def command_line(folder: Path, *arguments: str | Path) -> float:
    """`NEW` stands for a name that no run has used."""
    words = [f"new-{next(_fresh)}" if word == "NEW" else word for word in arguments]
    began = time.perf_counter()
    subprocess.run([*PRODUCT, *words], cwd=folder, check=True, capture_output=True)
    return (time.perf_counter() - began) * 1000


async def start(*options: str) -> float:
    async with serving(options=options) as server:
        return server.started_in * 1000


def lines(folder: Path, pack: Path) -> Iterator[tuple[str, Line]]:
    blocks = [folder / f"block-{number}.txt" for number in range(1000)]
    for number, block in enumerate(blocks):
        block.write_text(BLOCK.replace("Newt", f"Newt {number}"))
    data, health = ("--data", "data"), ("--health", "30")
    yield "--help", ("--help",)
    yield "table create", ("table", "create", "A", *data)
    yield "catalog check, 2,000 entries", ("catalog", "check", pack)
    yield "catalog list", ("catalog", "list", *data)
    yield "    with 2,000 entries", ("catalog", "list", "--catalog", pack, *data)
    yield "catalog show", ("catalog", "show", "symptom/opium", *data)
    yield "    with 2,000 entries", ("catalog", "show", "symptom/opium", "--catalog", pack, *data)
    yield "catalog import", ("catalog", "import", blocks[0], *data)
    yield "    1,000 blocks to a pack", ("catalog", "import", *blocks, "-o", "NEW", *data)
    yield "forecast", ("forecast", "srd5/malice", "--stat", "con_save=2", *health, *data)
    yield "    of lead", ("forecast", "virulence/lead", "--stat", "constitution=3", *health, *data)
    yield "play, 1 scenario", ("play", CASES[1])
    yield f"    {len(CASES)} scenarios", ("play", *CASES)


async def copies(folder: Path, logged: int) -> None:
    async with serving() as server:
        gm, *_ = await set_up(server, server.new_keys()[0])
        for event, fields in itertools.islice(mix(), logged):
            await gm.send(event, **fields)
        export, data = folder / f"export-{logged}", ("--data", server.data)
        await command_line(folder, "table", "export", "Benchmark", export, *data)
        size = f"{logged:,} commands, {export.stat().st_size / 1e6:.1f} MB"
        works: dict[str, Line] = {
            "table export": ("table", "export", "Benchmark", "NEW", *data),
            "table import": ("table", "import", export, "--data", "NEW"),
            "backup": ("backup", "NEW", *data),
        }
        for work, line in works.items():
            await compare(f"{work}, {size}", "ms", {OURS: partial(command_line, folder, *line)})


async def run() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        pack = write_pack(folder)
        await compare("serve, until it answers", "ms", {OURS: start}, ROUNDS)
        with_pack = partial(start, "--catalog", str(pack))
        await compare("    with 2,000 entries", "ms", {OURS: with_pack}, ROUNDS)
        for work, line in lines(folder, pack):
            await compare(work, "ms", {OURS: partial(command_line, folder, *line)}, ROUNDS)
        for logged in (100, LOGGED):
            await copies(folder, logged)
