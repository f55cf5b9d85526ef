"""A table's own packs, laid over the server's catalog: the GM's homebrew, and what modules add."""

from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from vtt_bridge.catalog.build import build
from vtt_bridge.catalog.document import Document, Fault
from vtt_bridge.catalog.text import Text, Unreadable, as_yaml, slug, tidied
from vtt_bridge.errors import Json, Refusal, unknown
from vtt_bridge.rules.catalog import Catalog, Pack
from vtt_bridge.rules.entry import Entry

HOMEBREW = "homebrew"
MAX_PACKS = 50
MAX_ENTRIES = 2000
MAX_PACK_BYTES = 400_000  # Exported as YAML, it must still fit in one message.
MAX_FAULTS = 50


def with_packs(catalog: Catalog, packs: dict[str, Pack]) -> Catalog:
    """The server's part of `catalog`, with these. What no longer fits it is left out."""
    return _laid_over(catalog, packs, None)[0]


def _laid_over(
    catalog: Catalog, packs: dict[str, Pack], stop_after: int | None
) -> tuple[Catalog, list[Fault]]:
    shared = catalog.shared or catalog
    if not packs:
        return shared, []
    documents = [Document(name, pack.content) for name, pack in packs.items()]
    own, faults = build(shared, documents, stop_after)
    views = [*shared.faults, *map(_view, faults)]
    return replace(own, shared=shared, packs=packs, faults=views), faults


def _view(fault: Fault) -> Json:
    """It names the item by id, since a position changes as others come and go."""
    view = {"pack": fault.document.name, "message": fault.message}
    if len(fault.place) > 1 and isinstance(fault.place[1], int):
        item = fault.document.data[fault.place[0]][fault.place[1]]
        if isinstance(item, dict) and isinstance(item.get("id"), str):
            inner = Fault(fault.document, fault.place[2:], fault.reason)
            view |= {"item": item["id"][:100], "message": inner.message}
    return view


def _changed(catalog: Catalog, name: str, pack: Pack | None) -> tuple[Catalog, list[Fault]]:
    """The catalog with one pack put in or taken out, and its faults."""
    # Last, so that a clash is reported in the pack that brings it.
    packs = {other: held for other, held in catalog.packs.items() if other != name}
    if pack:
        packs[name] = pack
        if len(str(pack.content).encode()) > MAX_PACK_BYTES:
            raise Refusal("limit", f"A table's pack can be at most {MAX_PACK_BYTES:,} bytes.")
    if len(packs) > MAX_PACKS:
        raise Refusal("limit", f"A table can have at most {MAX_PACKS} packs of its own.")
    if sum(len(pack.entries) for pack in packs.values()) > MAX_ENTRIES:
        raise Refusal("limit", f"A table can have at most {MAX_ENTRIES:,} entries of its own.")
    return _laid_over(catalog, packs, len(catalog.faults) + MAX_FAULTS)


def _new(faults: list[Fault], catalog: Catalog) -> list[Fault]:
    """An item that was left out already is no reason to refuse a change to another."""
    old = {(view["pack"], view["item"]) for view in catalog.faults if "item" in view}
    return [f for f in faults if (f.document.name, _view(f).get("item")) not in old]


def _sentence(fault: Fault) -> str:
    view = _view(fault)
    return ": ".join(view[part] for part in ("pack", "item", "message") if part in view)


def _refuse(lines: list[str]) -> None:
    if lines:
        raise Refusal("invalid", "\n".join(lines))


def _parse(fields: Json, name: str) -> tuple[Any, Text | None]:
    """What a command gives, either as `text` or as data under `name`."""
    if "text" not in fields:
        return tidied(fields[name]), None
    text = Text(fields["text"].encode())
    if text.repeats:
        raise text.repeats[0]
    return text.data, text


def register(catalog: Catalog, name: str, fields: Json) -> Catalog:
    try:
        content, text = _parse(fields, "content")
    except Unreadable as error:
        raise Refusal("invalid", f"{name}:{error.line}: {error.reason}") from None
    pack = Pack({} if content is None else content)
    if catalog.packs.get(name) == pack:  # A module registers its pack at every start.
        return catalog
    changed, faults = _changed(catalog, name, pack)
    written = Document(name, content, text)
    own = [str(f._replace(document=written)) for f in faults if f.document.name == name]
    others = [_sentence(f) for f in _new(faults, catalog) if f.document.name != name]
    _refuse(own + others)
    return changed


def pack_named(catalog: Catalog, name: str) -> Pack:
    if name not in catalog.packs:
        raise unknown("pack", name, catalog.packs, "pack")
    return catalog.packs[name]


def remove(catalog: Catalog, name: str) -> Catalog:
    pack_named(catalog, name)
    return _without(catalog, name, None)


def _without(catalog: Catalog, name: str, rest: Pack | None) -> Catalog:
    changed, faults = _changed(catalog, name, rest)
    if broken := _new(faults, catalog):
        _refuse(["Something else still needs it.", *map(_sentence, broken)])
    return changed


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
    return _without(catalog, HOMEBREW, _pack_of(_others(catalog, entry_id, "affliction")))


def source(catalog: Catalog, entry_id: str) -> str:
    """A homebrew entry as the GM typed it, or any other in full."""
    held = _homebrew(catalog).get(entry_id)
    return held[1] if held else as_yaml(catalog.entry(entry_id).data)


def copy(catalog: Catalog, entry_id: str, name: str | None) -> str:
    """An entry in full under a free id, to start another from."""
    entry = catalog.entry(entry_id)
    dropped = ("id", "name", "aliases", "original", *(["flavour"] if name else []))
    stem = f"{entry.id.partition('/')[0]}/{slug(name)}" if name else entry.id
    taken = {*catalog.entries, *_homebrew(catalog)}
    number = next(n for n in count(2) if f"{stem}-{n}" not in taken)
    fresh = {"id": f"{stem}-{number}" if stem in taken else stem}
    fresh["name"] = name or f"{entry.name} {number}"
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
        data, text = _parse({"text": written}, "entry")
    except Unreadable as error:
        return Proposal(written, [{"line": error.line, "message": error.reason}], catalog)
    # It may have been pasted from a pack, with its dash or its heading.
    within: tuple[str | int, ...] = ()
    if isinstance(data, dict) and data.keys() == {"entries"}:
        data, within = data["entries"], ("entries",)
    if isinstance(data, list) and len(data) == 1:
        data, within = data[0], (*within, 0)
    if not isinstance(data, dict):
        message = "Expected one entry, with a line such as 'name: Marsh adder' for each field."
        return Proposal(written, [{"line": 1, "message": message}], catalog)

    changed, faults = _changed(catalog, HOMEBREW, _pack_of([*others, (data, written)]))
    found: list[Json] = []
    for fault in faults:
        if (fault.document.name, *fault.place[:2]) == (HOMEBREW, "entries", len(others)):
            inner = fault._replace(place=fault.place[2:])
            line = text.line((*within, *inner.place)) if text else 1
            found.append({"line": line, "message": inner.message})
    found.sort(key=lambda fault: fault["line"])
    # While it has faults of its own, all that builds on it would only repeat them.
    found = found or [{"message": _sentence(fault)} for fault in _new(faults, catalog)]
    rule_set = str(data.get("id")).partition("/")[0]
    if found:
        return Proposal(written, found, catalog, rule_set=rule_set)
    return Proposal(written, [], changed, changed.entries[data["id"]], rule_set)
