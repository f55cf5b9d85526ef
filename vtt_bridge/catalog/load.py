"""Loads the built-in catalogs and the user's own, and reports every fault in them at once."""

from collections.abc import Iterable, Iterator
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

import msgspec

from vtt_bridge.catalog.document import Document
from vtt_bridge.errors import Json, Problem, Refusal, quoted, unknown
from vtt_bridge.paths import CATALOGS
from vtt_bridge.rules.catalog import Catalog, ConditionEntry, Treatment
from vtt_bridge.rules.entry import Entry, RuleSet
from vtt_bridge.validation import schema

SUFFIXES = (".yaml", ".yml", ".json")
# In this order, since entries refer to the other two.
SECTIONS = ("conditions", "treatments", "entries")


def rule_sets() -> dict[str, RuleSet]:
    found: list[RuleSet] = [point.load() for point in entry_points(group="vtt_bridge.rule_sets")]
    return {rules.id: rules for rules in sorted(found, key=lambda rules: rules.id)}


def load_catalog(paths: Iterable[Path] = ()) -> Catalog:
    catalog = Catalog(rule_sets())
    faults: list[str] = []
    documents = list(_documents([CATALOGS, *paths], faults))
    for section in SECTIONS:
        origins: dict[str, tuple[Document, int]] = {}
        for document in documents:
            for index, item in enumerate(document.data.get(section, ())):
                found = list(_add(catalog, section, item, origins))
                faults += (document.fault(refusal, section, index) for refusal in found)
                if not found:
                    origins[item["id"]] = document, index
    for entry_id, (document, index) in origins.items():
        entry = catalog.entries[entry_id]
        for other in (name for name in entry.references if name not in catalog.entries):
            refusal = unknown("entry", other, catalog.entries, *_find(other, entry.data))
            faults.append(document.fault(refusal, "entries", index))
    if faults:
        raise Problem("\n".join(dict.fromkeys(faults)))
    return catalog


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    return sorted(
        file
        for file in path.rglob("*")
        # Editors and archivers leave files that begin with a dot.
        if file.suffix.lower() in SUFFIXES
        and not any(part.startswith(".") for part in file.relative_to(path).parts)
    )


def _documents(paths: list[Path], faults: list[str]) -> Iterator[Document]:
    # A file that is reached twice is read once.
    files = {file.resolve(): file for path in paths for file in _files(path)}
    for path in files.values():
        try:
            document = Document(path)
        except Problem as problem:
            faults.append(str(problem))
            continue
        if document.data is None:
            continue
        # Items are checked one by one later, so that a fault in one hides none in another.
        outline = document.data
        if isinstance(outline, dict):
            outline = {k: [] if isinstance(v, list) else v for k, v in outline.items()}
        found = [document.fault(refusal) for refusal in schema("catalog.json").faults(outline)]
        faults += found
        if not found:
            yield document


def _add(
    catalog: Catalog, section: str, item: Any, origins: dict[str, tuple[Document, int]]
) -> Iterator[Refusal]:
    """Add one item to the catalog, or yield why not."""
    name = {"conditions": "condition", "treatments": "treatment", "entries": "entry"}[section]
    faults = list(schema(f"{name}.json").faults(item))
    try:
        if section == "entries" and not any(fault.place in ((), ("id",)) for fault in faults):
            faults += schema(catalog.rule_set(item["id"]).schema).faults(item)
        if faults:
            yield from faults
        elif item["id"] in origins:
            document, index = origins[item["id"]]
            first = document.where((section, index))
            yield Refusal("invalid", f"{quoted(item['id'])} is already defined at {first}.", "id")
        elif section == "conditions":
            catalog.conditions[item["id"]] = msgspec.convert(item, ConditionEntry)
        elif section == "treatments":
            catalog.treatments[item["id"]] = msgspec.convert(item, Treatment)
        else:
            catalog.entries[item["id"]] = _entry(catalog, item)
    except Refusal as refusal:
        yield refusal


def _entry(catalog: Catalog, data: Json) -> Entry:
    entry = catalog.read(data)
    for condition in entry.conditions:
        try:
            catalog.check_condition(condition)
        except Refusal as refusal:
            raise Refusal(refusal.code, refusal.reason, *_find(str(condition), data)) from None
    for treatment in entry.treatments:
        if treatment not in catalog.treatments:
            raise unknown("treatment", treatment, catalog.treatments, *_find(treatment, data))
    return entry


def _find(text: str, value: Any) -> tuple[str | int, ...]:
    """Where an entry mentions this id, whichever field its rule set keeps it in."""
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            if text in (key, isinstance(item, str) and item.replace(" ", "")):
                return (key,)
            if place := _find(text, item):
                return (key, *place)
    return ()
