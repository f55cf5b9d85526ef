"""Sums as rulebooks write them: `4`, `2d6 + 1`, `8 - stamina - resolve`."""

import re
from dataclasses import dataclass

from vtt_bridge.errors import Refusal, quoted

MAX_DICE = 100
MAX_SIDES = 1000

_TERM = re.compile(r"\s*([+-])\s*(?:(\d{0,9})d(\d{1,9})|(\d{1,9})|([a-z_]+))\s*")


@dataclass(frozen=True, slots=True)
class Formula:
    text: str
    constant: int
    dice: tuple[int, ...]  # the sides of each
    signs: tuple[int, ...]  # whether each die is added or taken away
    stats: tuple[tuple[int, str], ...]  # sign, name

    @classmethod
    def parse(cls, value: str | int) -> "Formula":
        text = str(value).strip().lower()
        signed = text if text.startswith(("+", "-")) else f"+{text}"
        if _TERM.sub("", signed):
            raise Refusal("invalid", f"Expected a sum such as '2d6 + 1', but got {quoted(value)}.")
        constant, dice, stats = 0, [], []
        for mark, count, sides, number, stat in _TERM.findall(signed):
            sign = -1 if mark == "-" else 1
            if sides:
                dice.append((sign, int(count or 1), int(sides)))
            elif number:
                constant += sign * int(number)
            else:
                stats.append((sign, stat))
        if sum(count for _, count, _ in dice) > MAX_DICE:
            raise Refusal("limit", f"{quoted(value)} rolls more than {MAX_DICE} dice.")
        if any(not 1 <= sides <= MAX_SIDES for _, _, sides in dice):
            raise Refusal("invalid", f"A die has 1 to {MAX_SIDES} sides, unlike {quoted(value)}.")
        each = [(sign, sides) for sign, count, sides in dice for _ in range(count)]
        return cls(
            text, constant, tuple(d for _, d in each), tuple(s for s, _ in each), tuple(stats)
        )
