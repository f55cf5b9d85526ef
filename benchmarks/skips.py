"""Skipping time, over the socket, logged and durable, with six viewers."""

import asyncio
import time
from functools import partial
from statistics import quantiles

from benchmarks import d20_loop
from benchmarks.client import Client
from benchmarks.commands import round_trips
from benchmarks.play import set_up, sheets
from benchmarks.report import compare, show
from benchmarks.servers import OURS, Server, serving

# Each saves once a period, and fails. One deals fixed damage, and the other rolls for it.
FIXED = "recovery/malaria", "days", None
ROLLED = "srd5/burnt-othur-fumes", "rounds", "1d6"


async def afflicted(server: Server, tokens: int, entry: str) -> Client:
    gm, *_ = await server.seat(server.new_keys()[0])
    stats = {"stamina": -50, "resolve": 0, "con_save": -50}
    await gm.send("token.sync", tokens=[sheet | {"stats": stats} for sheet in sheets(tokens)])
    for sheet in sheets(tokens):
        await gm.send("affliction.expose", token=sheet["id"], affliction=entry)
    return gm


async def timed(client: Client, event: str, **fields: object) -> float:
    began = time.perf_counter()
    await client.send(event, **fields)
    return (time.perf_counter() - began) * 1000


async def skip(tokens: int, entry: str, by: str, undo: bool = False, **fields: str) -> float:
    async with serving() as server:
        gm = await afflicted(server, tokens, entry)
        taken = await timed(gm, "clock.advance", by=by, **fields)
        return await timed(gm, "history.undo") if undo else taken


async def loop(tokens: int, saves_each: int, dice: str | None) -> float:
    return d20_loop.skip(tokens, saves_each, dice) * 1000


async def bystander() -> float:
    """The 99th percentile of another table's commands, sent every 10 ms during a big skip."""
    async with serving() as server:
        gm, other = (
            await afflicted(server, 1000, FIXED[0]),
            await set_up(server, server.new_keys()[0]),
        )
        times: list[float] = []
        for _ in range(3):
            skipping = asyncio.create_task(gm.send("clock.advance", by="100 days"))
            while not skipping.done():
                times += await round_trips(other, 1, pause=0.01)
        return quantiles(times, n=100)[-1]


async def run() -> None:
    for tokens, periods, (entry, unit, dice) in [
        (6, 30, FIXED),
        (1000, 100, FIXED),
        (1000, 100, ROLLED),
    ]:
        ours = partial(skip, tokens, entry, f"{periods} {unit}")
        work = f"{tokens * periods:,} saves of {tokens:,} tokens, {dice or 'fixed'} damage"
        await compare(work, "ms", {OURS: ours, "d20 loop": partial(loop, tokens, periods, dice)})
        if not dice:
            await compare("    and its undo", "ms", {OURS: partial(ours, undo=True)})
            await compare("    if it may halt at a fall", "ms", {OURS: partial(ours, stop="down")})
    show(
        "1,000,000 saves of 1,000 tokens, fixed damage",
        await skip(1000, FIXED[0], "1000 days"),
        "ms",
    )
    for by, entry in [
        ("20 years", "recovery/immune-deficiency"),
        ("240 rounds", "recovery/curare"),
    ]:
        await compare(f"240 saves of one token in {by}", "ms", {OURS: partial(skip, 1, entry, by)})
    await compare("Another table during a skip, 99th percentile", "ms", {OURS: bystander})
