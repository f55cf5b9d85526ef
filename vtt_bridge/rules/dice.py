"""Where faces come from: a keyed hash, or the GM's own dice."""

import struct
from collections.abc import Sequence
from functools import lru_cache
from hashlib import blake2b
from typing import Protocol

from vtt_bridge.errors import Json, Refusal
from vtt_bridge.rules.formula import Formula
from vtt_bridge.rules.saves import Outcome, Reading, Verdict
from vtt_bridge.rules.state import Token

_BLOCK = struct.Struct("<16I")


@lru_cache(maxsize=4096)
def _sixteen(secret: bytes, token_id: str, entry: str, block: int) -> tuple[int, ...]:
    """One hash is long enough for 16 dice."""
    return _BLOCK.unpack(blake2b(f"{block} {entry} {token_id}".encode(), key=secret).digest())


class Oracle(Protocol):
    """Gives the result of a roll with no faces, and leaves nothing in the log."""

    def verdict(self, reading: Reading, bonus: int, target: int) -> Verdict: ...

    def total(self, formula: Formula) -> int:
        """Of its dice alone."""


class Dice:
    """The dice of one command.

    A face is a hash of the table's secret, the token, the entry and a count kept for that pair.
    So a hidden roll shifts no visible one, and what is undone and done again rolls the same.
    """

    def __init__(self, secret: bytes, supplied: Sequence[int] | None = None) -> None:
        self._secret, self._supplied = secret, supplied
        self.order_matters = bool(supplied)  # between the rolls of two tokens
        self._used = 0
        # Of the latest roll: what the log should add, and any result that the GM has imposed.
        self.marks: Json = {} if supplied is None else {"supplied": True}
        self.outcome: Outcome | None = None

    def roll(self, token: Token, entry: str, dice: Sequence[int]) -> list[int]:
        """One face for each of `dice`, which are given by their sides."""
        if self._supplied is None:
            return self.draw(token, entry, dice)
        faces = fitted(self._supplied, self._used, dice)
        self._used += len(dice)
        return faces

    def draw(self, token: Token, entry: str, dice: Sequence[int]) -> list[int]:
        count = token.body.rolled.get(entry, 0)
        faces = []
        for sides in dice:
            number = _sixteen(self._secret, token.id, entry, count >> 4)[count & 15]
            faces.append(number % sides + 1)
            count += 1
        token.body.rolled[entry] = count
        return faces

    def check_all_used(self) -> None:
        if self._supplied is not None and self._used < len(self._supplied):
            reason = f"Too many faces: {len(self._supplied)} given, and {self._used} needed."
            raise Refusal("dice", reason, "dice")


def fitted(supplied: Sequence[int], start: int, dice: Sequence[int]) -> list[int]:
    """The supplied faces from `start` on, if they can be these dice."""
    faces = list(supplied[start : start + len(dice)])
    if len(faces) < len(dice):
        reason = (
            f"Too few faces: {len(supplied)} given, and a d{dice[len(faces)]} is still to roll."
        )
        raise Refusal("dice", reason, "dice")
    for index, (face, sides) in enumerate(zip(faces, dice, strict=True), start):
        if face > sides:
            raise Refusal("dice", f"A d{sides} has no face {face}.", "dice", index)
    return faces
