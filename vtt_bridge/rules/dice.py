"""Where faces come from: a keyed hash, or the GM's own dice."""

from collections.abc import Sequence
from hashlib import blake2b

from vtt_bridge.errors import Refusal
from vtt_bridge.rules.state import Token


class Dice:
    """The dice of one command.

    A face is a hash of the table's secret, the token, the entry and a count kept for that pair.
    So a hidden roll shifts no visible one, and what is undone and done again rolls the same.
    """

    def __init__(self, secret: bytes, supplied: Sequence[int] | None = None) -> None:
        self._hash = blake2b(key=secret, digest_size=8)
        self._supplied = supplied
        self._used = 0

    @property
    def supplied(self) -> bool:
        return self._supplied is not None

    def roll(self, token: Token, entry: str, count: int, sides: int) -> list[int]:
        if self._supplied is not None:
            return self._take(self._supplied, count, sides)
        first = token.body.rolled.get(entry, 0)
        token.body.rolled[entry] = first + count
        faces = []
        for index in range(first, first + count):
            keyed = self._hash.copy()
            keyed.update(f"{index} {entry} {token.id}".encode())
            faces.append(int.from_bytes(keyed.digest()) % sides + 1)
        return faces

    def _take(self, supplied: Sequence[int], count: int, sides: int) -> list[int]:
        faces = list(supplied[self._used : self._used + count])
        if len(faces) < count:
            reason = f"Too few faces: {len(supplied)} given, and {count}d{sides} is still to roll."
            raise Refusal("dice", reason, "dice")
        for index, face in enumerate(faces, self._used):
            if face > sides:
                raise Refusal("dice", f"A d{sides} has no face {face}.", "dice", index)
        self._used += count
        return faces

    def check_all_used(self) -> None:
        if self._supplied is not None and self._used < len(self._supplied):
            reason = f"Too many faces: {len(self._supplied)} given, and {self._used} needed."
            raise Refusal("dice", reason, "dice")
