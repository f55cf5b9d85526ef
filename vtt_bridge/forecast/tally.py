"""Adds up how things end, and puts it in the shape of schemas/forecast.json."""

from collections import defaultdict
from math import inf, sqrt

from vtt_bridge.errors import Json
from vtt_bridge.forecast.question import Question
from vtt_bridge.forecast.rehearsal import Move
from vtt_bridge.rules.state import Number

ENDS = RESISTED, RECOVERED, DOWN = "resisted", "recovered", "down"
POINTS = 48
CHARTED = 0.995  # of all that ends. The long tail would squeeze the rest against the axis.


class Tally:
    """A weight is a chance, or 1 for a sample."""

    def __init__(self, question: Question) -> None:
        health = question.token.ledger.health
        self._health = health.value if health else inf
        self._most_healed = max(0, health.max - health.value) if health else 0
        self._ends: dict[int, dict[str, float]] = defaultdict(lambda: dict.fromkeys(ENDS, 0.0))
        self._resisted = self._damage = self._timed = self._time = 0.0
        self.lingers = 0.0
        self.samples = self.cut_short = 0

    def count(self, move: Move, time: int, lost: Number, weight: float) -> Number | None:
        """Count a step, taken when `lost` health was gone. Returns how much is, if it goes on."""
        left = self._health - lost
        self._damage += weight * (move.damage if move.damage < left else left)
        down = move.down or move.damage >= left
        if not (down or move.over):
            lost += move.lost
            return lost if lost > -self._most_healed else -self._most_healed
        time = max(0, time)  # In a fight, a step can be overdue.
        self._ends[time][DOWN if down else RESISTED if move.resisted else RECOVERED] += weight
        if move.resisted:
            self._resisted += weight
        else:
            self._timed += weight
            self._time += weight * time
        return None

    def odds(self) -> Json:
        whole = self.samples or 1

        def share(weight: float) -> float:
            return min(1.0, weight / whole)

        sampling = {"samples": self.samples, "margin": _margin(self.samples)}
        if self.cut_short:
            sampling["cut_short"] = share(self.cut_short)
        return {
            "resisted": share(self._resisted),
            "recovered": share(sum(ends[RECOVERED] for ends in self._ends.values())),
            "down": share(sum(ends[DOWN] for ends in self._ends.values())),
            "lingers": share(self.lingers),
            "damage": self._damage / whole,
            "duration": self._time / self._timed if self._timed else None,
            "exact": not self.samples,
            **(sampling if self.samples else {}),
            "timeline": self._timeline(whole),
        }

    def _timeline(self, whole: int) -> list[Json]:
        """The shares that have ended each way, by each of some moments."""
        so_far = dict.fromkeys(ENDS, 0.0)
        points: list[Json] = []
        later = sum(sum(ends.values()) for time, ends in self._ends.items() if time)
        left = later
        for time in sorted({0, *self._ends}):
            ends = self._ends.get(time, {})
            for end, weight in ends.items():
                so_far[end] += weight
            points.append({"time": time, **{e: min(1.0, w / whole) for e, w in so_far.items()}})
            left -= sum(ends.values()) if time else 0
            if left <= later * (1 - CHARTED):
                break
        if len(points) <= POINTS:
            return points
        last = points[-1]["time"]
        return list({-(-point["time"] * (POINTS - 1) // last): point for point in points}.values())


def _margin(samples: int) -> float:
    """A sampled share is this near the truth 19 times in 20, at worst."""
    return min(1.0, 0.98 / sqrt(max(1, samples)))
