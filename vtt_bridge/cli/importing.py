"""`vtt-bridge catalog import`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from vtt_bridge.cli.options import (
    DEFAULT_DATA,
    AsJson,
    Catalogs,
    Data,
    served_catalog,
)
from vtt_bridge.cli.output import say, say_facts, say_json
from vtt_bridge.errors import Json, Problem, Refusal

if TYPE_CHECKING:
    from vtt_bridge.catalog.importer import Result
    from vtt_bridge.rules.catalog import Catalog


def import_blocks(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="One stat block each.")],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write the entries as a new pack."),
    ] = None,
    dc: Annotated[
        int | None, typer.Option(min=1, max=100, help="For a Pathfinder block that gives no DC.")
    ] = None,
    catalog: Catalogs = None,
    data: Data = DEFAULT_DATA,
    as_json: AsJson = False,
) -> None:
    """Turn stat blocks, as text or HTML, into entries."""
    from vtt_bridge.catalog.importer import Result

    loaded = served_catalog(catalog, data)
    entries, unreadable = [], False
    for file in files:
        try:
            result = _read(file, loaded, dc)
        except Refusal as refusal:
            say(f"{file}: {refusal.reason}", err=True)
            result, unreadable = Result(None, [], [refusal.reason]), True
        else:
            if not as_json:
                _show(file, result)
        entry = result.entry.data if result.entry else None
        if entry:
            entries.append(entry)
        if as_json:
            say_json({"file": str(file), **result._asdict(), "entry": entry})
    if output and entries:
        _write(output, entries, loaded)
    # In JSON, a null entry is an answer like any other.
    if unreadable or (len(entries) < len(files) and not as_json):
        raise typer.Exit(1)


def _read(file: Path, catalog: "Catalog", dc: int | None) -> "Result":
    from vtt_bridge.catalog.importer import MAX_CHARACTERS, Hints, read_block

    try:
        with file.open(encoding="utf-8-sig") as opened:
            source = opened.read(MAX_CHARACTERS + 1)
    except OSError as error:
        raise Refusal("invalid", f"{error.strerror}.") from None
    except UnicodeError:
        raise Refusal("invalid", "Can't read this as text. Save the file as UTF-8.") from None
    return read_block(source, catalog, Hints(name=file.stem, dc=dc))


def _show(file: Path, result: "Result") -> None:
    if entry := result.entry:
        say(f"{file}: {entry.name} ({entry.id})")
        facts = [("kind", entry.kind), ("vectors", ", ".join(entry.vectors)), *entry.facts()]
        if "stages" not in entry.data:
            facts.append(("conditions", ", ".join(map(str, entry.conditions)).replace(":", " ")))
        facts = [(label, value) for label, value in facts if label != "notes"]
        facts += [("not read", phrase) for phrase in result.unread]
        facts += [("check", remark) for remark in result.remarks]
        say_facts(facts)
    else:
        say(f"{file}: No entry. {' '.join(result.remarks)}")
    say("")


def _write(output: Path, entries: list[Json], catalog: "Catalog") -> None:
    from vtt_bridge.catalog.ids import free_id
    from vtt_bridge.catalog.writing import as_yaml

    taken, written = set(catalog.entries), []
    for entry in entries:
        free = free_id(entry["id"], taken)
        taken.add(free)
        written.append(entry | {"id": free})
        if free != entry["id"]:
            say(f"{entry['id']} is taken, so this one is {free}.", err=True)
    try:
        with output.open("x", encoding="utf-8") as opened:
            opened.write(as_yaml({"entries": written}))
    except OSError as error:
        raise Problem(f"{output}: {error.strerror}. Nothing was written.") from None
    say(f'Wrote {output}. Load it with: vtt-bridge serve --catalog "{output}"', err=True)
