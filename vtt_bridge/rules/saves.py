"""How the faces of a save are read."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

Outcome = Literal["critical-success", "success", "failure", "critical-failure", "botch"]
PASSES = frozenset(("success", "critical-success"))


class Verdict(Struct, frozen=True, gc=False):
    outcome: Outcome
    total: int
    margin: int  # how far past the target: 0 is a bare success, and -1 a bare failure

    @property
    def passed(self) -> bool:
        return self.outcome in PASSES

    @property
    def fumbled(self) -> bool:
        return self.outcome in ("botch", "critical-failure")

    @property
    def successes(self) -> int:
        return self.margin + 1 if self.outcome in PASSES else 0


class Reading(Struct, frozen=True, eq=False):
    """One way to roll d20s against a target."""

    name: Literal["meet", "under", "pool", "advantage", "disadvantage"]
    judge: Callable[[list[int], int, int], Verdict]  # from the faces, the bonus and the target
    dice: Callable[[int], int] = lambda bonus: 1
    counts_successes: bool = False


def _meet(faces: list[int], bonus: int, target: int) -> Verdict:
    total = faces[0] + bonus
    return Verdict("success" if total >= target else "failure", total, total - target)


# A tie succeeds, and a natural 1 or 20 is nothing special.
MEET = Reading("meet", _meet)

# What a result that the GM imposes counts as.
MARGINS: dict[Outcome, int] = {
    "critical-success": 10,
    "success": 0,
    "failure": -1,
    "critical-failure": -10,
}
