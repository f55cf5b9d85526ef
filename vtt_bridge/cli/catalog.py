"""`vtt-bridge catalog`."""

from pathlib import Path
from typing import Annotated

import typer

from vtt_bridge.cli.options import (
    DEFAULT_DATA,
    AsJson,
    Catalogs,
    Data,
    EntryId,
    load,
    served_catalog,
    served_entry,
)
from vtt_bridge.cli.output import say, say_facts, say_json, say_table
from vtt_bridge.errors import Problem

app = typer.Typer(
    help="Look things up in the catalog, and make your own packs.", no_args_is_help=True
)


@app.command("list")
def list_entries(
    words: Annotated[
        list[str] | None, typer.Argument(help="Only entries with all of these words.")
    ] = None,
    catalog: Catalogs = None,
    data: Data = DEFAULT_DATA,
    as_json: AsJson = False,
) -> None:
    """List the entries."""
    entries = []
    for entry in served_catalog(catalog, data).entries.values():
        terms = (entry.id, entry.name, entry.kind, *entry.vectors, *entry.data.get("aliases", ()))
        if all(word.lower() in " ".join(terms).lower() for word in words or ()):
            entries.append(entry)
    if as_json:
        say_json([entry.data for entry in entries])
    elif not entries:
        say("No entry matches.")
    else:
        rows = [(e.id, e.name, e.kind, ", ".join(e.vectors)) for e in entries]
        say_table([("Id", "Name", "Kind", "Vectors"), *rows], align="<<<<")


@app.command()
def show(
    entry: EntryId,
    catalog: Catalogs = None,
    data: Data = DEFAULT_DATA,
    as_json: AsJson = False,
) -> None:
    """Show one entry's stat block."""
    loaded, found = served_entry(entry, catalog, data)
    if as_json:
        say_json(found.data)
        return
    fields = found.data
    say(f"{found.name} ({found.id})")
    if "flavour" in fields:
        say(fields["flavour"])
    facts = [
        ("kind", found.kind),
        ("also called", ", ".join(fields.get("aliases", ()))),
        ("vectors", ", ".join(found.vectors)),
        ("access", fields.get("access")),
        *found.facts(),
    ]
    say("")
    say_facts(facts)
    if found.conditions:
        say("\nConditions")
    for condition in dict.fromkeys(found.conditions):
        known = loaded.conditions[condition.id]
        grade = "" if condition.grade is None else f" ({condition.grade})"
        say(f"  {known.name}{grade}: {known.meaning}")


@app.command()
def check(paths: Annotated[list[Path], typer.Argument(exists=True)]) -> None:
    """Report every fault in catalog files or folders, each as file:line."""
    from vtt_bridge.catalog.sources import files

    if empty := [path for path in paths if not any(files([path]))]:
        raise Problem(f"{empty[0]}: There is no .yaml, .yml or .json file here.")
    try:
        load(paths)
    except Problem as faults:
        say(str(faults))
        raise typer.Exit(1) from None
    say("No faults found.")


@app.command()
def new(folder: Annotated[Path, typer.Argument(file_okay=False)]) -> None:
    """Start a pack, with an example, a scenario and completion for your editor."""
    from vtt_bridge.catalog.scaffold import new_pack

    new_pack(folder)
    say(f"Made a pack. Its entries are in {folder / 'entries.yaml'}.\n")
    say(f'  Check it:  vtt-bridge catalog check "{folder}"')
    say(f'  Test it:   vtt-bridge play "{folder}"')
    say(f'  Play it:   vtt-bridge serve --catalog "{folder}"')


@app.command()
def schemas(folder: Annotated[Path, typer.Argument(exists=True, file_okay=False)]) -> None:
    """Bring a pack's editor completion up to date with the installed rule sets."""
    from vtt_bridge.catalog.scaffold import write_schemas

    write_schemas(folder)
    say(f"Wrote {folder / '.schemas'}.")
