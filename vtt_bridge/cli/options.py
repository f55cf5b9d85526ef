"""The options that several commands share."""

from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import platformdirs
import typer

from vtt_bridge.cli.output import progress

if TYPE_CHECKING:
    from vtt_bridge.rules.catalog import Catalog
    from vtt_bridge.rules.entry import Entry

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
EntryId = Annotated[str, typer.Argument(help="An id, such as recovery/rattlesnake.")]
Port = Annotated[int, typer.Option(metavar="N", help="The server's port, for the link.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def load(packs: list[Path]) -> "Catalog":
    from vtt_bridge.catalog.load import load_catalog

    with progress("Reading the packs") if packs else nullcontext():
        return load_catalog(packs)


def served_catalog(given: list[Path] | None, data: Path) -> "Catalog":
    """What `serve` would load with the same options."""
    from vtt_bridge.catalog.sources import packs_in

    return load([*packs_in(data), *(given or ())])


def served_entry(name: str, given: list[Path] | None, data: Path) -> tuple["Catalog", "Entry"]:
    catalog = served_catalog(given, data)
    return catalog, catalog.entry(name.strip().lower())
