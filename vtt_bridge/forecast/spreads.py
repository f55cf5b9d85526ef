"""Every result of one roll, with its chance."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate, combinations_with_replacement, product
from math import comb, factorial, prod
from typing import NamedTuple

from vtt_bridge.forecast.limits import WAYS, Intractable
from vtt_bridge.rules.saves import Reading, Verdict

FACES = range(1, 21)
MAX_FACES_JUDGED = 100_000


class Branch(NamedTuple):
    chance: float
    value: object
    left: "Verdicts"


class Verdicts:
    """Those that a save may still turn out to have, each with its number of ways."""

    def __init__(self, ways: dict[Verdict, int]) -> None:
        self._ways = ways
        self._splits: dict[str, list[Branch]] = {}

    def split(self, attribute: str) -> list[Branch]:
        if attribute not in self._splits:
            groups: dict[object, dict[Verdict, int]] = defaultdict(dict)
            for verdict, ways in self._ways.items():
                groups[getattr(verdict, attribute)][verdict] = ways
            whole = sum(self._ways.values())
            self._splits[attribute] = [
                Branch(sum(group.values()) / whole, value, Verdicts(group))
                for value, group in groups.items()
            ]
        return self._splits[attribute]


@lru_cache(maxsize=1024)
def verdicts(reading: Reading, bonus: int, target: int) -> Verdicts:
    count = reading.dice(bonus)
    rolls: Iterable[tuple[list[int], int]]
    if count <= 2:
        rolls = ((list(faces), 1) for faces in product(FACES, repeat=count))
    else:
        rolls = _pools(reading, count, bonus, target)
    ways: Counter[Verdict] = Counter()
    for faces, times in rolls:
        ways[reading.judge(faces, bonus, target)] += times
    return Verdicts(ways)


def _pools(
    reading: Reading, count: int, bonus: int, target: int
) -> Iterable[tuple[list[int], int]]:
    """A pool is read in no order, and one face stands for all that it reads alike."""
    if count * len(FACES) ** 2 > MAX_FACES_JUDGED:
        raise Intractable
    alike = defaultdict(list)
    for face in FACES:
        among = ([face, *[other] * (count - 1)] for other in FACES)
        alike[tuple(reading.judge(faces, bonus, target) for faces in among)].append(face)
    sizes = {faces[0]: len(faces) for faces in alike.values()}
    if count * comb(count + len(sizes) - 1, count) > MAX_FACES_JUDGED:
        raise Intractable
    for faces in combinations_with_replacement(sizes, count):
        orders = factorial(count) // prod(map(factorial, Counter(faces).values()))
        yield list(faces), orders * prod(sizes[face] for face in faces)


@lru_cache(maxsize=1024)
def totals(dice: tuple[int, ...], signs: tuple[int, ...]) -> list[tuple[float, int]]:
    """Each total of these dice, after its chance."""
    if sum(dice) > WAYS:
        raise Intractable
    ways = [1]
    for sides in dice:  # A die spreads each count over the next `sides` totals.
        sums = list(accumulate([*[0] * sides, *ways, *[0] * (sides - 1)]))
        ways = [high - low for low, high in zip(sums, sums[sides:], strict=False)]
    lowest = sum(1 if sign > 0 else -sides for sign, sides in zip(signs, dice, strict=True))
    whole = prod(dice)
    return [(count / whole, total) for total, count in enumerate(ways, lowest)]
