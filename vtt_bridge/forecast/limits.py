"""How much work a forecast may do. It is counted in steps, so a slow machine answers alike."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Sliced = Generator[None, None, T]

# A step is one run of the rules, for one timer and one fall of the dice. Each save counts as more.
EXACT_STEPS = 10_000
EXACT_SUMS = 1_500_000  # of chances, which cost far less than steps
WAYS = 1_000  # that the dice of one step can fall
SAMPLED_STEPS = 20_000
SAMPLES = 2_400  # for a margin of 2 points
STEPS_A_SAMPLE = 1_000
ALL_STEPS = EXACT_STEPS + SAMPLED_STEPS
PREVIEW_STEPS = 80_000  # for all of a skip's tokens together
SLICE = 100  # steps between chances for the server to do other things
SUMS_A_STEP = 200


class Intractable(Exception):
    """It can't be worked out exactly, and must be sampled."""


class Effort:
    """Counts a forecast's work, and says when to pause."""

    def __init__(self, share: float = 1) -> None:
        self.share = share  # of the limits above
        self.steps = self.sums = self._paused_at = 0

    @property
    def spent(self) -> int:
        return self.steps + self.sums // SUMS_A_STEP

    def done(self) -> float:
        """How much it has had of all that it may, from 0 to 1."""
        return min(1, self.spent / (ALL_STEPS * self.share))

    def pause_due(self) -> bool:
        due = self.spent - self._paused_at >= SLICE
        if due:
            self._paused_at = self.spent
        return due
