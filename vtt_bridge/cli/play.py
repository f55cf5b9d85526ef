"""`vtt-bridge play`."""

from pathlib import Path
from typing import Annotated

import typer

from vtt_bridge.cli.options import Catalogs, load
from vtt_bridge.cli.output import say
from vtt_bridge.errors import Problem


def play(
    scenarios: Annotated[
        list[Path], typer.Argument(help="Scenario files, folders of them, or packs.")
    ],
    catalog: Catalogs = None,
) -> None:
    """Run scenario files with no server, and check what they expect."""
    import asyncio

    from vtt_bridge.catalog.sources import SCENARIOS, SUFFIXES
    from vtt_bridge.scenario import play_file

    packs = [path for path in scenarios if (path / SCENARIOS).is_dir()]
    loaded = load([*packs, *(catalog or ())])
    files: list[Path] = []
    for given in scenarios:
        path = given / SCENARIOS if given in packs else given
        inside = sorted(file for file in path.glob("[!.]*") if file.suffix.lower() in SUFFIXES)
        if path.is_dir() and not inside:
            raise Problem(f"{path}: There is no scenario file in this folder.")
        files += inside or [path]
    failed = 0
    for path in files:
        try:
            say(f"ok      {asyncio.run(play_file(path, loaded, warn=say))}")
        except Problem as problem:
            failed += 1
            say(f"FAILED  {path}\n{problem}")
    say(f"{len(files) - failed} passed, {failed} failed")
    if failed:
        raise typer.Exit(1)
