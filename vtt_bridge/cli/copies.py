"""`vtt-bridge backup`, `table export` and `table import`. They work while the server runs."""

import shutil
from pathlib import Path
from typing import Annotated

import typer

from vtt_bridge.cli.options import (
    DEFAULT_DATA,
    DEFAULT_PORT,
    AsJson,
    Data,
    Port,
)
from vtt_bridge.cli.output import progress, say
from vtt_bridge.cli.table import check_name, find_table, open_existing, show_link
from vtt_bridge.errors import Problem


def backup(
    folder: Annotated[Path, typer.Argument(file_okay=False, help="A new or empty folder.")],
    data: Data = DEFAULT_DATA,
) -> None:
    """Copy every table, key and pack to a folder that `serve --data` can use."""
    from vtt_bridge.store import copies, database

    db, packs = open_existing(data), data / "packs"
    if any(folder.glob("*")) or folder.resolve().is_relative_to(packs.resolve()):
        raise Problem(f"A backup needs a new or empty folder of its own, unlike {folder}.")
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with progress("Backing up") as report:
            copies.back_up(db, folder / database.FILE_NAME, report)
        if packs.is_dir():
            shutil.copytree(packs, folder / packs.name)
    except OSError as error:
        raise Problem(f"Can't write {folder}: {error.strerror or error}.") from None
    say(f'Backed up. To play from it, run: vtt-bridge serve --data "{folder}"')


def export(
    table: Annotated[str, typer.Argument(help="A name or an id.")],
    file: Annotated[Path, typer.Argument(dir_okay=False, help="A new file.")],
    data: Data = DEFAULT_DATA,
) -> None:
    """Write one table to a file, with its log and its secrets but without its keys."""
    from vtt_bridge.store import copies

    db = open_existing(data)
    with progress("Exporting") as report:
        copies.export(db, find_table(db, table), file, report)
    say(f"Exported to {file}. It holds the table's secrets, so keep it from the players.")


def import_table(
    file: Annotated[Path, typer.Argument(exists=True, help="An export, or a backup's folder.")],
    table: Annotated[
        str | None, typer.Option(metavar="NAME", help="Which table, if it holds several.")
    ] = None,
    name: Annotated[str | None, typer.Option("--name", help="A new name for it.")] = None,
    data: Data = DEFAULT_DATA,
    port: Port = DEFAULT_PORT,
    as_json: AsJson = False,
) -> None:
    """Add a copy of an exported table, and print the GM's link."""
    from vtt_bridge.catalog.load import load_catalog
    from vtt_bridge.store import copies, database, keys, tables
    from vtt_bridge.table.state import GM

    store = file / database.FILE_NAME if file.is_dir() else file
    with (
        progress("Importing") as report,
        copies.opened(store, lambda done: report(done / 3)) as source,
    ):
        names = tables.names(source)
        if table is None and len(names) != 1:
            listed = "".join(f"\n{table_id}  {name}" for table_id, name in names.items())
            raise Problem(f"{file} holds {len(names)} tables. Choose one with --table.{listed}")
        old_id = find_table(source, table or next(iter(names)))
        with tables.reading(old_id):
            tables.packs(source, old_id)
            tables.load(source, old_id, load_catalog(()))
        name = check_name(names[old_id] if name is None else name)
        db = database.open_folder(data)
        with database.transaction(db):
            table_id = copies.adopt(
                source, old_id, db, name, lambda done: report((1 + 2 * done) / 3)
            )
            key = keys.issue(db, keys.Holder(table_id, GM))
    show_link(table_id, key, port, as_json)
