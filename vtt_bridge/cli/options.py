"""The options that several commands share, and how they all print."""

import json
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import platformdirs
import typer

if TYPE_CHECKING:
    from vtt_bridge.rules.catalog import Catalog

DEFAULT_DATA = platformdirs.user_data_path("vtt-bridge", appauthor=False)
DEFAULT_PORT = 8765

Data = Annotated[
    Path,
    typer.Option(
        "--data", metavar="DIR", file_okay=False, help="The folder that holds the tables and packs."
    ),
]
Catalogs = Annotated[
    list[Path] | None,
    typer.Option(
        "--catalog", metavar="DIR", exists=True, help="More catalog files to load. Can be repeated."
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def served_catalog(given: list[Path] | None, data: Path) -> "Catalog":
    """What `serve` would load with the same options."""
    from vtt_bridge.catalog.load import load_catalog
    from vtt_bridge.catalog.sources import packs_in

    return load_catalog([*packs_in(data), *(given or ())])


def printable(text: str) -> str:
    """Users' text must not be able to steer the terminal."""
    return "".join(
        repr(c)[1:-1] if c != "\n" and unicodedata.category(c) == "Cc" else c for c in text
    )


def say(text: str, err: bool = False) -> None:
    typer.echo(printable(text), err=err)


def say_facts(facts: Iterable[tuple[str, object]]) -> None:
    """The lines of a stat block. Empty ones are left out."""
    for label, value in facts:
        if value not in (None, ""):
            name = " ".join("DC" if word == "dc" else word for word in label.split("-"))
            say(f"  {name[0].upper() + name[1:]:<16} {value}")


def say_json(value: object) -> None:
    typer.echo(json.dumps(value))


def link(address: str, table_id: str, key: str) -> str:
    # The key goes after the #, which browsers never send in a request.
    return f"{address}/?table={table_id}#key={key}"
