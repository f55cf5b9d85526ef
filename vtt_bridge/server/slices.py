"""Runs long work a little at a time, so that one table never stalls another."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Generator
from typing import TypeVar

T = TypeVar("T")

# In seconds. A command needs several turns of the loop to get through, so a slice is short.
SLICE = 0.001
FIRST_REPORT, REPORT_EVERY = 0.5, 0.2


async def in_slices(
    work: Generator[None, None, T], report: Callable[[bool], Awaitable[None]] | None = None
) -> T:
    """If the work is slow, `report` is called now and then, and with True once it is over."""
    began = resumed = time.perf_counter()
    reports = 0
    try:
        while True:
            next(work)
            if time.perf_counter() - resumed > SLICE:
                await asyncio.sleep(0)
                resumed = time.perf_counter()
                if report and resumed - began > FIRST_REPORT + reports * REPORT_EVERY:
                    reports += 1
                    await report(False)
    except StopIteration as stop:
        return stop.value  # type: ignore[no-any-return]
    finally:
        if report and reports:
            await report(True)
