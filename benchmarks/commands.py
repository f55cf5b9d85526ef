"""Ordinary commands: how many a second, at what cost, and how soon everyone hears."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import islice
from statistics import median

from benchmarks.client import Client
from benchmarks.play import mix, set_up
from benchmarks.report import Measure, compare
from benchmarks.servers import NODE, NODE_GROUP, OURS, SOCKETS, TEXTBOOK, serving

WARM_UP, SECONDS = 1, 3
_commands = mix()


async def load(name: str, tables: int, compress: bool, slow_disk: bool) -> tuple[float, float]:
    """One command in flight at each table. Returns commands a second, and the CPU for each."""
    done, running = 0, True

    async def play(gm: Client, *players: Client) -> None:
        nonlocal done
        await asyncio.sleep(0.2)  # for the updates of the set-up
        heard, sent = [player.updates for player in players], 0
        for event, fields in mix():
            await gm.send(event, **fields)
            done, sent = done + 1, sent + 1
            if not running:
                break
        async with asyncio.timeout(30):  # No side may skip an update.
            for player, before in zip(players, heard, strict=True):
                await player.has(before + sent)

    async with serving(name, slow_disk) as server:
        seated = [await set_up(server, key, compress) for key in server.new_keys(tables)]
        playing = asyncio.gather(*(play(*clients) for clients in seated))
        await asyncio.sleep(WARM_UP)
        began, cpu, first = time.perf_counter(), server.cpu(), done
        await asyncio.sleep(SECONDS)
        seconds, cpu, count = time.perf_counter() - began, server.cpu() - cpu, done - first
        running = False
        await playing
    return count / seconds, cpu / count


async def rate(name: str, slow_disk: bool = False) -> float:
    return (await load(name, 50, compress=True, slow_disk=slow_disk))[0]


async def cpu(name: str) -> float:
    return (await load(name, 4, compress=False, slow_disk=False))[1] * 1e6


async def round_trips(clients: list[Client], count: int, pause: float = 0.1) -> list[float]:
    """In milliseconds, from sending a command until its reply and all the updates are in."""
    await asyncio.sleep(pause)
    times = []
    for event, fields in islice(_commands, count):
        heard, began = [client.updates for client in clients], time.perf_counter()
        await clients[0].send(event, **fields)
        async with asyncio.timeout(30):
            for client, before in zip(clients, heard, strict=True):
                await client.has(before + 1)
        times.append((time.perf_counter() - began) * 1000)
    return times


async def latency(name: str) -> float:
    async with serving(name) as server:
        clients = await set_up(server, server.new_keys()[0])
        return median((await round_trips(clients, 1200))[200:])


def _sides(measure: Callable[[str], Awaitable[float]], *baselines: str) -> dict[str, Measure]:
    return {name: partial(measure, name) for name in (OURS, *baselines)}


async def run() -> None:
    everyone = TEXTBOOK, NODE, NODE_GROUP
    await compare("50 tables of 6 clients, commands", "/s", _sides(rate, *everyone, SOCKETS))
    slow = partial(rate, slow_disk=True)
    await compare("The same with 5 ms added to each sync", "/s", _sides(slow, *everyone))
    await compare("4 tables, no compression: CPU for a command", "µs", _sides(cpu, TEXTBOOK, NODE))
    await compare(
        "One table: a command to six updates", "ms", _sides(latency, TEXTBOOK, NODE, SOCKETS)
    )
