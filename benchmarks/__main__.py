"""uv run --group benchmarks python -m benchmarks"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial
from statistics import median
from typing import Any

from benchmarks import d20_loop
from benchmarks.servers import PLAYERS, table

ROUNDS = 5
DAY = 86_400
DISEASES = ["recovery/malaria", "recovery/influenza", "recovery/pneumonia"]


def sheets(count: int) -> list[dict[str, Any]]:
    """Tokens that fail every save and never go down, so that the work is the same each time."""
    return [
        {
            "id": f"token-{number}",
            "owners": [PLAYERS[number % len(PLAYERS)]],
            "stats": {"stamina": -50, "resolve": 0},
            "health": {"value": 10_000, "max": 10_000},
        }
        for number in range(count)
    ]


async def command_to_updates(server: str) -> float:
    """From sending a harmful exposure until its reply and all six updates are in."""
    async with table(server) as (gm, *players):
        await gm.send("token.sync", tokens=sheets(5))
        await asyncio.gather(*(player.update() for player in players))
        times = []
        for number in range(600):
            token, start = f"token-{number % 5}", time.perf_counter()
            await gm.send("affliction.expose", token=token, affliction="recovery/bleach")
            for player in players:
                await player.update()
            times.append(time.perf_counter() - start)
        return median(times[100:])


async def month_skip(tokens: int, undo: bool = False) -> float:
    """Thirty days with three daily saves for each token, or the undo of them, over the socket."""
    async with table("vtt-bridge") as (gm, *_):
        await gm.send("token.sync", tokens=sheets(tokens))
        for sheet in sheets(tokens):
            for disease in DISEASES:
                await gm.send("affliction.expose", token=sheet["id"], affliction=disease)
        start = time.perf_counter()
        await gm.send("clock.advance", by="30 days")
        if undo:
            start = time.perf_counter()
            await gm.send("history.undo")
        return time.perf_counter() - start


async def loop_skip(tokens: int) -> float:
    return d20_loop.skip(tokens, [DAY] * len(DISEASES), 30 * DAY)


async def compare(work: str, *sides: Callable[[], Awaitable[float]]) -> None:
    """The sides take turns, so that a slow spell of the machine falls on both."""
    rounds = [[await side() for side in sides] for _ in range(ROUNDS)]
    ours, *theirs = (median(times) for times in zip(*rounds, strict=True))
    versus = "".join(f"{base * 1000:10.2f} ms {base / ours:6.2f}×" for base in theirs)
    print(f"{work:<52}{ours * 1000:10.2f} ms{versus}", flush=True)


async def main() -> None:
    print(f"{'':<52}{'vtt-bridge':>13}{'baseline':>13}  ratio")
    await compare(
        "A command to six updates (textbook)",
        partial(command_to_updates, "vtt-bridge"),
        partial(command_to_updates, "textbook"),
    )
    for tokens in (6, 1000):
        work = f"A 30-day skip, {tokens * 90:,} saves (d20 loop)"
        await compare(work, partial(month_skip, tokens), partial(loop_skip, tokens))
        await compare("  and its undo", partial(month_skip, tokens, undo=True))


asyncio.run(main())
