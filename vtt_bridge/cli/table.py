"""`vtt-bridge table`. These work whether or not the server is running."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from vtt_bridge.cli.options import DEFAULT_DATA, DEFAULT_PORT, AsJson, Data, Port
from vtt_bridge.cli.output import link, say, say_json
from vtt_bridge.errors import Problem, quoted, unknown

if TYPE_CHECKING:
    from sqlite3 import Connection

app = typer.Typer(help="Create tables, and get GM links for them.", no_args_is_help=True)


def show_link(table_id: str, key: str, port: int, as_json: bool) -> None:
    if as_json:
        say_json({"table": table_id, "key": key})
    else:
        address = link(f"http://127.0.0.1:{port}", table_id, key)
        say(f"The GM's link, which is for you alone:\n\n  {address}\n")


def check_name(name: str) -> str:
    if not 1 <= len(name.strip()) <= 200 or not name.isprintable():
        raise Problem(f"A table's name is 1 to 200 printable characters, unlike {quoted(name)}.")
    return name.strip()


def create_table(db: "Connection", name: str) -> str:
    from vtt_bridge.store import tables

    return tables.create(db, check_name(name))


def table_called(db: "Connection", name_or_id: str) -> str | None:
    from vtt_bridge.store import tables

    wanted, names = name_or_id.strip().lower(), tables.names(db)
    found = [table_id for table_id, name in names.items() if wanted in (table_id, name.lower())]
    if len(found) > 1:
        raise Problem(f"Several tables have that name. Give one of their ids: {', '.join(found)}.")
    return next(iter(found), None)


def find_table(db: "Connection", name_or_id: str) -> str:
    from vtt_bridge.store import tables

    if found := table_called(db, name_or_id):
        return found
    raise unknown("table", name_or_id, (name.lower() for name in tables.names(db).values()))


def open_existing(data: Path) -> "Connection":
    from vtt_bridge.store import database

    if not (data / database.FILE_NAME).exists():
        raise Problem(f"There are no tables in {data} yet.")
    return database.open_folder(data)


@app.command()
def create(
    name: str, data: Data = DEFAULT_DATA, port: Port = DEFAULT_PORT, as_json: AsJson = False
) -> None:
    """Create an empty table, and print the GM's link."""
    from vtt_bridge.store import database, keys
    from vtt_bridge.table.state import GM

    db = database.open_folder(data)
    table_id = create_table(db, name)
    show_link(table_id, keys.issue(db, keys.Holder(table_id, GM)), port, as_json)


@app.command("list")
def list_tables(data: Data = DEFAULT_DATA, as_json: AsJson = False) -> None:
    """List the tables."""
    from vtt_bridge.store import database, tables

    names = tables.names(database.open_folder(data))
    if as_json:
        say_json([{"table": table_id, "name": name} for table_id, name in names.items()])
    else:
        lines = [f"{table_id}  {name}" for table_id, name in names.items()]
        say("\n".join(lines) or f"There are no tables in {data} yet.")


@app.command("link")
def new_link(
    table: Annotated[
        str | None, typer.Argument(help="A name or an id. Default: the table last played.")
    ] = None,
    revoke_others: Annotated[
        bool, typer.Option("--revoke-others", help="Revoke this table's earlier GM keys.")
    ] = False,
    data: Data = DEFAULT_DATA,
    port: Port = DEFAULT_PORT,
    as_json: AsJson = False,
) -> None:
    """Print a new GM link for a table."""
    from vtt_bridge.store import database, keys, tables
    from vtt_bridge.table.state import GM

    db = open_existing(data)
    holder = keys.Holder(find_table(db, table or tables.last_played(db) or ""), GM)
    with database.transaction(db):
        if revoke_others:
            keys.revoke(db, holder)
        key = keys.issue(db, holder)
    show_link(holder.table_id, key, port, as_json)
