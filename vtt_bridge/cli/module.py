"""`vtt-bridge module`: the Foundry VTT module, and the link that pairs a world with a table."""

from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import typer

from vtt_bridge.cli.options import (
    DEFAULT_DATA,
    DEFAULT_PORT,
    Catalogs,
    Data,
)
from vtt_bridge.cli.output import link, say
from vtt_bridge.cli.table import create_table, table_called
from vtt_bridge.errors import Problem, quoted

app = typer.Typer(help="Install the Foundry VTT module, and pair a world.", no_args_is_help=True)


def _modules_folder(given: Path) -> Path:
    """People call the folder that holds `Data`, `Data` itself and `modules` their data folder."""
    given = given.expanduser().resolve()
    for data in (given / "Data", given, given.parent):
        if data.is_dir() and any((data / name).is_dir() for name in ("systems", "worlds")):
            return data / "modules"
    raise Problem(
        f"{given} is not Foundry's data folder, which holds Data/systems and Data/worlds. "
        "Foundry shows it as User Data Path, under Configure on its Setup screen."
    )


@app.command()
def install(
    folder: Annotated[Path, typer.Argument(help="Foundry's user data folder.")],
    catalog: Catalogs = None,
) -> None:
    """Copy the module into Foundry's data folder, or update it there."""
    from vtt_bridge.catalog.load import load_catalog
    from vtt_bridge.server import foundry

    target = _modules_folder(folder) / foundry.MODULE_ID
    try:
        for name, content in foundry.files(load_catalog(catalog or ())).items():
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            (target / name).write_bytes(content)
    except OSError as error:
        raise Problem(f"Can't write {error.filename}: {error.strerror}.") from None
    say(f"Installed in {target}. Restart Foundry, and enable vtt-bridge in your world.")
    say("For the link that it asks for, run: vtt-bridge module pair NAME")


def _origin(url: str) -> str:
    try:
        parts = urlsplit(url.strip())
        if parts.scheme in ("http", "https") and parts.hostname and not parts.path.strip("/"):
            return f"{parts.scheme}://{parts.netloc}"
    except ValueError:
        pass
    raise Problem(f"Expected an address such as https://bridge.example.com, not {quoted(url)}.")


@app.command()
def pair(
    name: Annotated[str, typer.Argument(help="The world's table, which is made if it is new.")],
    url: Annotated[
        str, typer.Option("--url", metavar="URL", help="Where the GM's browser finds the server.")
    ] = f"http://127.0.0.1:{DEFAULT_PORT}",
    data: Data = DEFAULT_DATA,
) -> None:
    """Print the link that a GM pastes into Foundry."""
    from vtt_bridge.store import database, keys
    from vtt_bridge.table.state import GM

    origin, db = _origin(url), database.open_folder(data)
    table_id = table_called(db, name) or create_table(db, name)
    address = link(origin, table_id, keys.issue(db, keys.Holder(table_id, GM)))
    say(f"The pairing link, which is for GMs alone:\n\n  {address}\n")
