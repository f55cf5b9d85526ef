"""The two stand-ins for a table's dice: every result in turn, and seeded ones."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import TypeVar, cast

from vtt_bridge.forecast import spreads
from vtt_bridge.rules.formula import Formula
from vtt_bridge.rules.saves import Reading, Verdict

Option = TypeVar("Option", bound=tuple[float, *tuple[object, ...]])


class EveryRoll:
    """Takes the same step again and again, until its dice have fallen every way."""

    def __init__(self) -> None:
        self.saves: list[Verdict] = []
        self.chance = 1.0  # of the choices made so far
        self._path: list[list[int]] = []  # for each choice: the option taken, and how many it has
        self._depth = 0

    def choose(self, options: Sequence[Option]) -> Option:
        if len(options) == 1:
            return options[0]
        if self._depth == len(self._path):
            self._path.append([0, len(options)])
        option = options[self._path[self._depth][0]]
        self._depth += 1
        self.chance *= option[0]
        return option

    def another(self) -> bool:
        """Get ready for the next way, if there is one."""
        path = self._path
        while path and path[-1][0] + 1 == path[-1][1]:
            path.pop()
        if path:
            path[-1][0] += 1
        self.chance, self._depth = 1.0, 0
        return bool(path)

    def verdict(self, reading: Reading, bonus: int, target: int) -> Verdict:
        verdict = cast(Verdict, _Undecided(self, spreads.verdicts(reading, bonus, target)))
        self.saves.append(verdict)
        return verdict

    def total(self, formula: Formula) -> int:
        return self.choose(spreads.totals(formula.dice, formula.signs))[1]


class _Undecided:
    """A verdict that is settled only as far as it is read.

    A rule that asks whether it `passed` makes two branches, and not one for each face.
    """

    def __init__(self, oracle: EveryRoll, left: spreads.Verdicts) -> None:
        self._oracle, self._left = oracle, left

    def __getattr__(self, attribute: str) -> object:
        _, value, self._left = self._oracle.choose(self._left.split(attribute))
        return value


class SeededRolls:
    """The same faces for every forecast, which have nothing to do with any table's."""

    def __init__(self) -> None:
        self.saves: list[Verdict] = []
        self._drawn = 0

    def _face(self, sides: int) -> int:
        self._drawn += 1
        digest = blake2b(self._drawn.to_bytes(8), digest_size=8).digest()
        return int.from_bytes(digest) % sides + 1

    def verdict(self, reading: Reading, bonus: int, target: int) -> Verdict:
        faces = [self._face(20) for _ in range(reading.dice(bonus))]
        self.saves.append(reading.judge(faces, bonus, target))
        return self.saves[-1]

    def total(self, formula: Formula) -> int:
        dice = zip(formula.signs, formula.dice, strict=True)
        return sum(sign * self._face(sides) for sign, sides in dice)
