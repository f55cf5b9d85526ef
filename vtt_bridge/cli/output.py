"""How the commands print."""

import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

import typer

_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """Users' text must not be able to steer the terminal."""
    return _CONTROL.sub(lambda found: repr(found[0])[1:-1], text)


def say(text: str, err: bool = False) -> None:
    typer.echo(printable(text), err=err)


def say_facts(facts: Iterable[tuple[str, object]]) -> None:
    """The lines of a stat block. Empty ones are left out."""
    for label, value in facts:
        if value not in (None, ""):
            name = " ".join("DC" if word == "dc" else word for word in label.split("-"))
            say(f"  {name[0].upper() + name[1:]:<16} {value}")


def say_table(rows: Sequence[Sequence[str]], align: str) -> None:
    """`align` has < or > for each column. No row is wrapped, so that grep finds all of it."""
    cells = [[printable(cell).replace("\n", " ") for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    line = "  ".join(f"{{:{side}{width}}}" for side, width in zip(align, widths, strict=True))
    say("\n".join(line.format(*row).rstrip() for row in cells))


@contextmanager
def progress(doing: str) -> Iterator[Callable[[float], None]]:
    """A bar, on a terminal only, while the work lasts. It pulses until given 0 to 1."""
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(doing, total=None)
        yield lambda done: bar.update(task, completed=done, total=1)


def say_json(value: object) -> None:
    typer.echo(json.dumps(value))


def link(address: str, table_id: str, key: str) -> str:
    # The key goes after the #, which browsers never send in a request.
    return f"{address}/?table={table_id}#key={key}"
