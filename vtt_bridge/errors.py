"""The two ways we say no: to a command, and to whoever runs the program."""

import difflib
import heapq
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Literal

Json = dict[str, Any]
Place = tuple[str | int, ...]
Code = Literal[
    "invalid",
    "unknown-event",
    "not-found",
    "forbidden",
    "against-rules",
    "missing-stat",
    "dice",
    "limit",
    "nothing-to-undo",
    "store",
    "internal",
]


class Problem(Exception):
    """A fault that the person at the command line can put right. It is printed as it stands."""


class Refusal(Exception):
    """Input that can't be accepted. `place` is the path to the field at fault."""

    def __init__(self, code: Code, reason: str, *place: str | int) -> None:
        super().__init__(reason)
        self.code, self.reason, self.place = code, reason, place

    def __str__(self) -> str:
        # A ruling reads as a sentence. Anything else is about a field, and names it.
        if not self.place or self.code in ("against-rules", "missing-stat", "forbidden"):
            return self.reason
        field = "".join(f"[{p}]" if isinstance(p, int) else f".{p}" for p in self.place)
        return f"{field.removeprefix('.')}: {self.reason}"

    @property
    def faults(self) -> tuple["Refusal", ...]:
        return (self,)

    def reply(self) -> Json:
        error = {"code": self.code, "message": str(self)}
        if self.place:
            steps = (str(p).replace("~", "~0").replace("/", "~1") for p in self.place)
            error["path"] = "/" + "/".join(steps)
        return {"ok": False, "error": error}


class Faulty(Refusal):
    """Several refusals of one thing. Where only one can be told, it is the first."""

    def __init__(self, first: Refusal, *others: Refusal) -> None:
        super().__init__(first.code, first.reason, *first.place)
        self._faults = first, *others

    @property
    def faults(self) -> tuple[Refusal, ...]:
        return self._faults


@contextmanager
def inside(*place: str | int) -> Iterator[None]:
    """Say where the value being read sits, for any refusal raised meanwhile."""
    try:
        yield
    except Refusal as refusal:
        refusal.place = (*place, *refusal.place)
        raise


def quoted(value: object) -> str:
    """A user's value for a message: cut short, with control characters spelled out."""
    text = repr(value)
    return text if len(text) <= 80 else text[:77] + "..."


def nearest(word: str, known: Iterable[str]) -> str | None:
    word = word[:100].strip().lower()
    # difflib takes seconds over thousands of long ids, so it gets only the likeliest.
    pairs = {word[at : at + 2] for at in range(len(word) - 1)}
    likely = heapq.nlargest(50, known, lambda k: (sum(map(k.__contains__, pairs)), -len(k)))
    matches = difflib.get_close_matches(word, likely, n=1)
    # People also leave off the front of an event's name.
    matches = matches or [name for name in likely if name.endswith(f".{word}")]
    return matches[0] if matches else None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    match = nearest(word, known)
    return f" Did you mean {quoted(match)}?" if match else ""


def unknown(what: str, word: str, known: Iterable[str], *place: str | int) -> Refusal:
    reason = f"There is no {what} {quoted(word)}.{did_you_mean(word, known)}"
    return Refusal("not-found", reason, *place)
