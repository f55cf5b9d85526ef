"""`vtt-bridge catalog`."""

from pathlib import Path
from typing import Annotated

import typer

from vtt_bridge.cli.options import AsJson, Catalogs, printable, say, say_json
from vtt_bridge.errors import Problem

app = typer.Typer(help="Look things up in the catalog, and check your own.", no_args_is_help=True)


@app.command("list")
def list_entries(
    words: Annotated[
        list[str] | None, typer.Argument(help="Only entries with all of these words.")
    ] = None,
    catalog: Catalogs = None,
    as_json: AsJson = False,
) -> None:
    """List the entries."""
    from rich.console import Console
    from rich.table import Column, Table

    from vtt_bridge.catalog.load import load_catalog

    entries = []
    for entry in load_catalog(catalog or ()).entries.values():
        terms = (entry.id, entry.name, entry.kind, *entry.vectors, *entry.data.get("aliases", ()))
        if all(word.lower() in " ".join(terms).lower() for word in words or ()):
            entries.append(entry)
    if as_json:
        say_json([entry.data for entry in entries])
    elif not entries:
        say("No entry matches.")
    else:
        table = Table(Column("Id", no_wrap=True), "Name", "Kind", "Vectors", box=None)
        for entry in entries:
            table.add_row(entry.id, printable(entry.name), entry.kind, ", ".join(entry.vectors))
        Console(markup=False, emoji=False, highlight=False).print(table)


@app.command()
def show(
    entry: Annotated[str, typer.Argument(help="An id, such as recovery/rattlesnake.")],
    catalog: Catalogs = None,
    as_json: AsJson = False,
) -> None:
    """Show one entry's stat block."""
    from vtt_bridge.catalog.load import load_catalog

    loaded = load_catalog(catalog or ())
    found = loaded.entry(entry.strip().lower())
    if as_json:
        say_json(found.data)
        return
    data = found.data
    say(f"{found.name} ({found.id})")
    if "flavour" in data:
        say(data["flavour"])
    facts = [
        ("kind", found.kind),
        ("also called", ", ".join(data.get("aliases", ()))),
        ("vectors", ", ".join(found.vectors)),
        ("access", data.get("access")),
        *found.facts(),
    ]
    say("")
    for label, value in facts:
        if value:
            say(f"  {label.replace('-', ' ').capitalize():<16} {value}")
    if found.conditions:
        say("\nConditions")
    for condition in dict.fromkeys(found.conditions):
        known = loaded.conditions[condition.id]
        grade = "" if condition.grade is None else f" ({condition.grade})"
        say(f"  {known.name}{grade}: {known.meaning}")


@app.command()
def check(paths: Annotated[list[Path], typer.Argument(exists=True)]) -> None:
    """Report every fault in catalog files or folders, each as file:line."""
    from vtt_bridge.catalog.load import load_catalog

    try:
        load_catalog(paths)
    except Problem as faults:
        say(str(faults))
        raise typer.Exit(1) from None
    say("No faults found.")
