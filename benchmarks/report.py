"""Runs the sides of a comparison in turn, and prints medians and ratios."""

from collections.abc import Awaitable, Callable, Mapping
from statistics import median

Measure = Callable[[], Awaitable[float]]


def show(work: str, value: float, unit: str, remark: str = "") -> None:
    digits = 0 if value >= 100 else 2
    print(f"  {work:<62}{value:>10,.{digits}f} {unit:<4}{remark}", flush=True)


async def compare(work: str, unit: str, sides: Mapping[str, Measure], rounds: int = 3) -> None:
    """The first side is ours. A slow spell of the machine falls on all, since they take turns."""
    results = [[await measure() for measure in sides.values()] for _ in range(rounds)]
    ours, *theirs = (median(values) for values in zip(*results, strict=True))
    show(work, ours, unit)
    for name, value in zip(list(sides)[1:], theirs, strict=True):
        ratio = ours / value if unit == "/s" else value / ours
        show(f"    {name}", value, unit, f"ours is {ratio:.2f}× as good")
