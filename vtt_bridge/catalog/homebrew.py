"""The GM's own entries: one of a table's packs, changed an entry at a time and kept as typed."""

from dataclasses import dataclass
from typing import Any

from vtt_bridge.catalog.ids import free_id, slug
from vtt_bridge.catalog.own import new_faults, sentence, with_pack, without
from vtt_bridge.catalog.text import Text, Unreadable, tidied
from vtt_bridge.catalog.writing import as_yaml
from vtt_bridge.errors import Json, Place, Refusal, unknown
from vtt_bridge.rules.catalog import Catalog, Pack
from vtt_bridge.rules.entry import Entry

HOMEBREW = "homebrew"


def _homebrew(catalog: Catalog) -> dict[str, tuple[Json, str]]:
    pack = catalog.packs.get(HOMEBREW, Pack({}))
    return {data["id"]: (data, pack.texts[data["id"]]) for data in pack.entries}


def _pack_of(entries: list[tuple[Any, str]]) -> Pack | None:
    # A draft may not have an id yet.
    texts = {str(data.get("id")): text for data, text in entries}
    return Pack({"entries": [data for data, _ in entries]}, texts) if entries else None


def _others(catalog: Catalog, entry_id: str | None, field: str) -> list[tuple[Json, str]]:
    held = _homebrew(catalog)
    if entry_id is not None and entry_id not in held:
        raise unknown("homebrew entry", entry_id, held, field)
    return [written for name, written in held.items() if name != entry_id]


def delete(catalog: Catalog, entry_id: str) -> Catalog:
    return without(catalog, HOMEBREW, _pack_of(_others(catalog, entry_id, "affliction")))


def source(catalog: Catalog, entry_id: str) -> str:
    """A homebrew entry as the GM typed it, or any other in full."""
    held = _homebrew(catalog).get(entry_id)
    return held[1] if held else as_yaml(catalog.entry(entry_id).data)


def copy(catalog: Catalog, entry_id: str, name: str | None) -> str:
    """An entry in full under a free id, to start another from."""
    entry = catalog.entry(entry_id)
    dropped = ("id", "name", "aliases", "original", *(["flavour"] if name else []))
    stem = f"{entry.id.partition('/')[0]}/{slug(name) or 'new'}" if name else entry.id
    new_id = free_id(stem, {*catalog.entries, *_homebrew(catalog)})
    fresh = {"id": new_id, "name": name or f"{entry.name} {new_id.rpartition('-')[2]}"}
    return as_yaml(fresh | {k: v for k, v in entry.data.items() if k not in dropped})


@dataclass
class Proposal:
    """One entry that is not saved yet, as this table would read it."""

    text: str
    faults: list[Json]  # each with a `message`, and a `line` of `text` if it is this entry's
    catalog: Catalog  # as it would be with the entry saved
    entry: Entry | None = None  # There is one if there are no faults.
    rule_set: str = ""  # the one that its id names, faults or not

    def accepted(self) -> Entry:
        if self.entry is None:
            lines = (
                f"Line {fault['line']}: {fault['message']}" if "line" in fault else fault["message"]
                for fault in self.faults
            )
            raise Refusal("invalid", "\n".join(lines))
        return self.entry


def propose(catalog: Catalog, fields: Json) -> Proposal:
    """Read a command's `text` (YAML) or `entry` (data), in place of the homebrew it `replaces`."""
    others = _others(catalog, fields.get("replaces"), "replaces")
    written = fields.get("text", "")
    try:
        written = written if "text" in fields else as_yaml(tidied(fields["entry"]))
        text = Text.strict(written)
    except Unreadable as error:
        return Proposal(written, [{"line": error.line, "message": error.reason}], catalog)
    # It may have been pasted from a pack, with its dash or its heading.
    data = text.data
    within: Place = ()
    if isinstance(data, dict) and data.keys() == {"entries"}:
        data, within = data["entries"], ("entries",)
    if isinstance(data, list) and len(data) == 1:
        data, within = data[0], (*within, 0)
    if not isinstance(data, dict):
        message = "Expected one entry, with a line such as 'name: Marsh adder' for each field."
        return Proposal(written, [{"line": 1, "message": message}], catalog)

    changed, faults = with_pack(catalog, HOMEBREW, _pack_of([*others, (data, written)]))
    found: list[Json] = []
    for fault in faults:
        if (fault.document.name, *fault.place[:2]) == (HOMEBREW, "entries", len(others)):
            inner = fault._replace(place=fault.place[2:])
            line = text.line((*within, *inner.place))
            found.append({"line": line, "message": inner.message})
    found.sort(key=lambda fault: fault["line"])
    # While it has faults of its own, all that builds on it would only repeat them.
    found = found or [{"message": sentence(fault)} for fault in new_faults(faults, catalog)]
    rule_set = str(data.get("id")).partition("/")[0]
    if found:
        return Proposal(written, found, catalog, rule_set=rule_set)
    return Proposal(written, [], changed, changed.entries[data["id"]], rule_set)
