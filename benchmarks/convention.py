"""1,000 tables of 6 clients, each sending a command every 2 seconds."""

import asyncio
import gc
import random
import resource
import time
from statistics import quantiles

from benchmarks.client import Client
from benchmarks.play import mix, set_up
from benchmarks.report import show
from benchmarks.servers import serving

TABLES, PACE, MINUTES = 1000, 2, 10


async def run() -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 20_000), most))
    times: list[float] = []
    running = True

    async def play(gm: Client) -> None:
        await asyncio.sleep(random.uniform(0, PACE))
        for event, fields in mix():
            if not running:
                return
            began = time.perf_counter()
            await gm.send(event, **fields)
            times.append(time.perf_counter() - began)
            await asyncio.sleep(PACE)

    async with serving() as server:
        seated = [await set_up(server, key) for key in server.new_keys(TABLES)]
        gc.freeze()  # or the pauses of this process, with its 6,000 clients, would be timed too
        playing = asyncio.gather(*(play(gm) for gm, *_ in seated))
        for minute in range(1, MINUTES + 1):
            await asyncio.sleep(60)
            show(f"Memory after minute {minute}", server.process.memory_info().rss / 1e6, "MB")
        running = False
        await playing
    show("A command, 99th percentile", quantiles(times, n=100)[-1] * 1000, "ms")
