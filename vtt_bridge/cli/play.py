"""`vtt-bridge play`."""

from pathlib import Path
from typing import Annotated

import typer

from vtt_bridge.cli.options import Catalogs, say
from vtt_bridge.errors import Problem


def play(
    scenarios: Annotated[list[Path], typer.Argument(help="Scenario files, or folders of them.")],
    catalog: Catalogs = None,
) -> None:
    """Run scenario files with no server, and check what they expect."""
    import asyncio

    from vtt_bridge.catalog.load import load_catalog
    from vtt_bridge.catalog.sources import SUFFIXES
    from vtt_bridge.scenario import play_file

    loaded = load_catalog(catalog or ())
    files: list[Path] = []
    for path in scenarios:
        inside = sorted(file for file in path.glob("[!.]*") if file.suffix.lower() in SUFFIXES)
        if path.is_dir() and not inside:
            raise Problem(f"{path}: There is no scenario file in this folder.")
        files += inside or [path]
    failed = 0
    for path in files:
        try:
            say(f"ok      {asyncio.run(play_file(path, loaded))}")
        except Problem as problem:
            failed += 1
            say(f"FAILED  {path}\n{problem}")
    say(f"{len(files) - failed} passed, {failed} failed")
    if failed:
        raise typer.Exit(1)
