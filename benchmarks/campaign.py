"""A table with 1,000,000 logged events, beside a new one."""

import time
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import islice
from statistics import median

from benchmarks.commands import round_trips
from benchmarks.play import mix, set_up
from benchmarks.report import compare, show
from benchmarks.servers import Server, serving

COMMANDS, SKIPS = 50_000, 460  # 1.6 events for a command of the mix, and 2,000 for a skip


async def command(server: Server, key: str) -> float:
    return median(await round_trips(await server.seat(key), 500))


async def reconnect(server: Server, key: str) -> float:
    """What the map does: connect, and read the table and the latest of the log."""
    began = time.perf_counter()
    client = await server.connect(key)
    await client.send("table.snapshot")
    await client.send("history.list")
    return (time.perf_counter() - began) * 1000


async def restart(server: Server, key: str) -> float:
    server.stop()
    await server.start()
    return server.started_in * 1000 + await reconnect(server, key)


async def run() -> None:
    async with serving() as old, serving() as new:
        tables = {"old": (old, old.new_keys()[0]), "new table": (new, new.new_keys()[0])}
        gm, *_ = await set_up(*tables["old"])
        await set_up(*tables["new table"])
        for _ in range(SKIPS):
            await gm.send("clock.advance", by="1000 rounds")
        for event, fields in islice(mix(), COMMANDS):
            await gm.send(event, **fields)
        show("The store", sum(f.stat().st_size for f in old.data.iterdir()) / 1e6, "MB")
        measures: dict[str, Callable[[Server, str], Awaitable[float]]] = {
            "A restart, until the table is read": restart,
            "A command": command,
            "A reconnect": reconnect,
        }
        for work, measure in measures.items():
            sides = {name: partial(measure, *table) for name, table in tables.items()}
            await compare(work, "ms", sides, rounds=5)
