"""Something that an author wrote, and how to point them to a fault in it."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from vtt_bridge.catalog.text import Text, Unreadable
from vtt_bridge.errors import Place, Problem, Refusal

MAX_BYTES = 10_000_000


class Document:
    """Data under a name. If it came as text, it also has lines."""

    def __init__(self, name: str, data: Any, text: Text | None = None) -> None:
        self.name, self.data, self.text = name, data, text

    @classmethod
    def read(cls, path: Path) -> "Document":
        try:
            if path.stat().st_size > MAX_BYTES:
                raise Unreadable(1, f"A file can be at most {MAX_BYTES:,} bytes.")
            text = Text(path.read_bytes())
        except OSError as error:
            raise Problem(f"{path}:1: {error.strerror}.") from None
        except Unreadable as error:
            raise Problem(f"{path}:{error.line}: {error.reason}") from None
        return cls(str(path), text.data, text)

    def repeats(self) -> Iterator[str]:
        for repeat in self.text.repeats if self.text else ():
            yield f"{self.name}:{repeat.line}: {repeat.reason}"

    def where(self, place: Place) -> str:
        return f"{self.name}:{self.text.line(place)}" if self.text else self.name

    def fault(self, refusal: Refusal, *within: str | int) -> "Fault":
        return Fault(self, (*within, *refusal.place), refusal.reason)


class Fault(NamedTuple):
    document: Document
    place: Place
    reason: str

    @property
    def line(self) -> int:
        return self.document.text.line(self.place) if self.document.text else 1

    @property
    def message(self) -> str:
        """The line says which item it is, so the message names only the field."""
        field = next((f"{step}: " for step in reversed(self.place) if isinstance(step, str)), "")
        return field + self.reason

    def __str__(self) -> str:
        if self.document.text:
            return f"{self.document.where(self.place)}: {self.message}"
        return f"{self.document.name}: {Refusal('invalid', self.reason, *self.place)}"
