"""Lengths of game time."""

import re
from dataclasses import dataclass
from fractions import Fraction

from vtt_bridge.errors import Json, Refusal, did_you_mean, quoted
from vtt_bridge.rules.formula import Formula

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
YEAR = 365 * DAY
MIDNIGHT, DAWN = 0, 6  # hours of the day

_ROUND = 0  # Its length is a table setting, so it is counted apart.
_UNITS = {
    spelling: seconds
    for spellings, seconds in {
        "second seconds sec secs s": 1,
        "round rounds turn turns": _ROUND,
        "minute minutes min mins m": MINUTE,
        "hour hours hr hrs h": HOUR,
        "day days d": DAY,
        "week weeks wk w": 7 * DAY,
        "month months mo": 30 * DAY,
        "year years yr yrs y": YEAR,
    }.items()
    for spelling in spellings.split()
}
_PART = re.compile(r"(\d{1,12}(?:\.\d{1,6})?|an?(?= )) ?([a-z]+)(?:,? (?:and )?|(?=\d)|$)")


@dataclass(frozen=True, slots=True)
class Duration:
    """`seconds` plus `rounds`, multiplied by `times` where the length depends on dice or stats."""

    text: str
    seconds: int = 0
    rounds: int = 0
    times: Formula | None = None

    def length(self, round_length: int) -> int:
        return self.seconds + self.rounds * round_length

    @property
    def stats(self) -> tuple[str, ...]:
        return tuple(name for _, name in self.times.stats) if self.times else ()

    @classmethod
    def fixed(cls, value: str | int) -> "Duration":
        """Read seconds, `12 hours`, `1.5h` or `1 day, 6 hours`."""
        if isinstance(value, int):
            return cls(f"{value} seconds", value)
        text = " ".join(value.lower().split())
        if re.search(r"\dd\d", text):
            raise Refusal("invalid", f"Expected a time with no dice, but got {quoted(value)}.")
        if not text or _PART.sub("", text):
            reason = f"Expected a number and a unit, such as '12 hours', but got {quoted(value)}."
            raise Refusal("invalid", reason)
        seconds, rounds = Fraction(), Fraction()
        for number, unit in _PART.findall(text):
            if unit not in _UNITS:
                hint = did_you_mean(unit, _UNITS)
                raise Refusal("invalid", f"{quoted(unit)} is not a unit of time.{hint}")
            count = Fraction(1 if number.isalpha() else number)
            seconds += count * _UNITS[unit]
            rounds += count * (_UNITS[unit] == _ROUND)
        if seconds % 1 or rounds % 1:
            raise Refusal("invalid", f"{quoted(value)} is not a whole number of seconds or rounds.")
        return cls(text, int(seconds), int(rounds))

    @classmethod
    def period(cls, value: str | int) -> "Duration":
        """A fixed time between steps."""
        period = cls.fixed(value)
        if not period.length(1):
            raise Refusal("invalid", "Expected a time longer than zero.")
        return period

    @classmethod
    def parse(cls, value: str | int) -> "Duration":
        """Read a fixed time, `1d4 + 1 minutes` or `8 - stamina hours`."""
        text = " ".join(str(value).lower().split())
        count, _, unit = text.rpartition(" ")
        a_stat = re.fullmatch("[a-z_]{3,}", count) and unit in _UNITS
        if not (a_stat or re.search(r"[+-]|\bd\d|\dd\d", count)):
            if re.search(r"\dd\d", text):
                reason = f"Expected dice and a unit, such as '1d4 hours', but got {quoted(value)}."
                raise Refusal("invalid", reason)
            return cls.fixed(value)
        one = cls.fixed(f"1 {unit}")
        return cls(text, one.seconds, one.rounds, Formula.parse(count))


def next_hour(hour: int, after: int, settings: Json) -> int:
    """The first time after `after` that the table's clock shows this hour of the day."""
    start: int = round(settings["start_hour"] * HOUR)
    return after + (hour * HOUR - start - after - 1) % DAY + 1
