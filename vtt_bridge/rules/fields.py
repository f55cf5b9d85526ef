"""Reading an entry's fields, in such a way that its author hears of all its faults at once."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar, cast

from vtt_bridge.errors import Faulty, Json, Place, Refusal
from vtt_bridge.rules.formula import Formula
from vtt_bridge.rules.time import Duration

T = TypeVar("T")


class Fields:
    """An entry with `faults` never gets into a catalog, so it need not be fit to play."""

    def __init__(self, data: Json) -> None:
        self.data = data
        self.faults: list[Refusal] = []
        self.stats_named: list[tuple[str, Place]] = []  # in its dice and times

    def at(self, *place: str | int) -> Any:
        """What is written there, or None."""
        value: Any = self.data
        for step in place:
            if value is not None:
                value = value[step] if isinstance(step, int) else value.get(step)
        return value

    def optional(self, field: str | Place, parse: Callable[[Any], T]) -> T | None:
        """Parse a field, or a path to one. It is None if it is left out or has a fault."""
        place = _place(field)
        if (written := self.at(*place)) is not None:
            with self.checking(*place):
                value = parse(written)
                formula = value.times if isinstance(value, Duration) else value
                if isinstance(formula, Formula):
                    self.stats_named += ((stat, place) for _, stat in formula.stats)
                return value
        return None

    def read(self, field: str | Place, parse: Callable[[Any], T]) -> T:
        """Parse a field that the entry can't do without. A fault in it ends the reading."""
        self.require(field)
        earlier = len(self.faults)
        value = self.optional(field, parse)
        if len(self.faults) > earlier:
            raise Faulty(*self.faults)
        return cast(T, value)

    def require(self, *fields: str | Place) -> None:
        if missing := [place for place in map(_place, fields) if self.at(*place) is None]:
            for place in missing:
                self.refuse("This field is required for an entry of this sort.", *place)
            raise Faulty(*self.faults)

    def refuse(self, reason: str, *place: str | int) -> None:
        """Note a fault, and read on."""
        self.faults.append(Refusal("invalid", reason, *place))

    def refuse_unused(self, fields: Iterable[str], sort: str, uses: Collection[str] = ()) -> None:
        """Where one schema serves several sorts of entry, nothing written may be ignored."""
        for name in fields:
            if name in self.data and name not in uses:
                self.refuse(f"'{name}' means nothing for {sort}.", name)

    @contextmanager
    def checking(self, *place: str | int) -> Iterator[None]:
        """A refusal raised meanwhile is noted as a fault at this place."""
        try:
            yield
        except Refusal as refusal:
            self.faults.append(Refusal(refusal.code, refusal.reason, *place, *refusal.place))


def _place(field: str | Place) -> Place:
    return (field,) if isinstance(field, str) else field
