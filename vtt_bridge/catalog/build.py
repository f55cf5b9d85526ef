"""Lays packs over a catalog: clashes, `overrides`, `extends`, references and limits.

The order of the packs never matters. An item with a fault is left out, and the rest go in.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from itertools import chain, islice
from typing import Any, NamedTuple

import msgspec

from vtt_bridge.catalog.document import Document, Fault
from vtt_bridge.catalog.items import find, read_condition, read_entry, read_treatment
from vtt_bridge.errors import Json, Refusal, did_you_mean, inside, quoted, unknown
from vtt_bridge.rules.catalog import Catalog
from vtt_bridge.validation import schema

# In this order, since entries refer to the other two.
SECTIONS = {"conditions": "condition", "treatments": "treatment", "entries": "entry"}
MAX_ENTRIES = 20_000
MAX_GLOSSARY_BYTES = 200_000  # Every page of `catalog.list` has all conditions and treatments.
MAX_HINTS = 50  # Each "did you mean" for an entry searches the whole catalog.


class Item(NamedTuple):
    document: Document
    section: str
    position: int
    data: Json

    @property
    def id(self) -> str:
        return self.data["id"]  # type: ignore[no-any-return]

    @property
    def where(self) -> str:
        return self.document.where((self.section, self.position))

    def fault(self, refusal: Refusal) -> Fault:
        return self.document.fault(refusal, self.section, self.position)


def build(
    base: Catalog,
    documents: Iterable[Document],
    stop_after: int | None = None,
    earlier: Catalog | None = None,
) -> tuple[Catalog, list[Fault]]:
    """`stop_after` that many faults, for a caller who can't keep others waiting.

    An entry that reads as it did in an `earlier` catalog is not parsed again.
    """
    builder = _Builder(base, earlier or base)
    return builder.catalog, list(islice(builder.add(documents), stop_after))


class _Builder:
    def __init__(self, base: Catalog, earlier: Catalog) -> None:
        self.base, self.earlier = base, earlier
        self.catalog = replace(
            base,
            entries=dict(base.entries),
            conditions=dict(base.conditions),
            treatments=dict(base.treatments),
            written=dict(base.written),
        )
        self.failed: set[tuple[str, str]] = set()
        self.hints = 0

    def add(self, documents: Iterable[Document]) -> Iterator[Fault]:
        items: dict[str, list[Item]] = {section: [] for section in SECTIONS}
        for document in documents:
            yield from _split(document, items)
        if excess := items["entries"][MAX_ENTRIES - len(self.base.entries) :]:
            reason = f"A catalog can hold at most {MAX_ENTRIES:,} entries."
            yield excess[0].fault(Refusal("limit", reason))
            return
        size = len(msgspec.json.encode([self.base.conditions, self.base.treatments]))
        for item in (*items["conditions"], *items["treatments"]):
            if (size := size + len(str(item.data).encode())) > MAX_GLOSSARY_BYTES:
                reason = f"All conditions and treatments must fit in {MAX_GLOSSARY_BYTES:,} bytes."
                yield item.fault(Refusal("limit", reason))
                return
        for section, found in items.items():
            # By id: the definition, then the one that overrides it. Either may be missing.
            stacks: dict[str, list[Item]] = {}
            for item in sorted(found, key=lambda item: item.data.get("overrides") is True):
                if clash := self._clash(item, stacks):
                    yield item.fault(clash)
                elif not self._known(item):
                    stacks.setdefault(item.id, []).append(item)
            yield from self._entries(stacks) if section == "entries" else self._terms(stacks)
        yield from self._grants(items["treatments"])

    def _known(self, item: Item) -> bool:
        """A table's own entry, exported and then given to the server, is no clash with itself."""
        return self.base.written.get((item.section, item.id)) == item.data

    def _clash(self, item: Item, stacks: dict[str, list[Item]]) -> Refusal | None:
        earlier = stacks.get(item.id)
        name, below = quoted(item.id), getattr(self.base, item.section)
        if self._known(item):
            return None
        if item.data.get("overrides") is not True:
            if not earlier and item.id not in below:
                return None
            where = f"at {earlier[0].where}" if earlier else "in the server's catalog"
            advice = "Choose another id, or add 'overrides: true' to replace it."
            return Refusal("invalid", f"{name} is already defined {where}. {advice}", "id")
        if earlier and earlier[-1].data.get("overrides") is True:
            reason = f"{name} is already overridden at {earlier[-1].where}. Only one can be used."
            return Refusal("invalid", reason, "overrides")
        if not earlier and item.id not in below:
            reason = f"There is no {name} to override.{self._hint(item.id, chain(below, stacks))}"
            return Refusal("not-found", reason, "overrides")
        return None

    def _hint(self, word: str, known: Iterable[str]) -> str:
        self.hints += 1
        return did_you_mean(word, {*known} - {word}) if self.hints <= MAX_HINTS else ""

    def _put(self, item: Item, read: Any, *arguments: Any) -> Iterator[Fault]:
        try:
            getattr(self.catalog, item.section)[item.id] = read(*arguments)
            self.catalog.written[item.section, item.id] = item.data
        except Refusal as refusal:
            self.failed.add((item.section, item.id))
            yield from map(item.fault, refusal.faults)

    def _terms(self, stacks: dict[str, list[Item]]) -> Iterator[Fault]:
        for stack in stacks.values():
            for item in stack:
                if item.section == "conditions":
                    yield from self._put(item, read_condition, item.data, self.catalog)
                else:
                    yield from self._put(item, read_treatment, item.data)

    def _entries(self, stacks: dict[str, list[Item]]) -> Iterator[Fault]:
        # What overrides an entry may also extend it, which is no circle.
        parents = {
            name: [
                p for item in stack if isinstance(p := item.data.get("extends"), str) and p != name
            ]
            for name, stack in stacks.items()
        }
        for circle in _circles(parents):
            self.failed.update(("entries", name) for name in circle)
            reason = f"This goes round in a circle: {_chain(circle, 'extends')}."
            yield stacks[circle[0]][-1].fault(Refusal("invalid", reason, "extends"))
        for name in TopologicalSorter(parents).static_order():
            for item in stacks[name] if name in parents else ():
                yield from self._put(item, self._entry, item.data, stacks)
        yield from self._references({name: stacks[name][-1] for name in parents})

    def _entry(self, data: Json, stacks: dict[str, list[Item]]) -> Any:
        fields = {name: value for name, value in data.items() if name != "extends"}
        if isinstance(fields.get("overrides"), bool):
            del fields["overrides"]
        if "extends" in data:
            inherited = dict(self._parent(data, stacks))
            if data.get("name", inherited["name"]) != inherited["name"]:
                inherited.pop("aliases", None)  # They are other names for the parent.
            fields = {
                name: value
                for name, value in (inherited | fields).items()
                if value is not None or name not in inherited
            }
        return read_entry(fields, self.catalog, self.failed, self.earlier.entries.get(data["id"]))

    def _parent(self, data: Json, stacks: dict[str, list[Item]]) -> Json:
        parent = data["extends"]
        if not isinstance(parent, str):
            reason = f"Expected the id of one entry, but got {quoted(parent)}."
        elif ("entries", parent) in self.failed:
            reason = f"{quoted(parent)} has a fault of its own. Put that right first."
        elif parent == data["id"] and data.get("overrides") is not True:
            reason = "An entry can extend its own id only with 'overrides: true'."
        elif parent not in self.catalog.entries:
            hint = self._hint(parent, {*self.catalog.entries, *stacks} - {data["id"]})
            reason = f"There is no entry {quoted(parent)}.{hint}"
        elif parent.partition("/")[0] != data["id"].partition("/")[0]:
            reason = f"{quoted(parent)} is of another rule set, so its fields mean nothing here."
        else:
            return self.catalog.entries[parent].data
        raise Refusal("invalid", reason, "extends")

    def _grants(self, treatments: list[Item]) -> Iterator[Fault]:
        for item in treatments:
            known = self.catalog.treatments.get(item.id)
            if known and known.grants and known.grants not in self.catalog.entries:
                del self.catalog.treatments[item.id]
                if ("entries", known.grants) not in self.failed:
                    yield item.fault(unknown("entry", known.grants, self.catalog.entries, "grants"))

    def _references(self, items: dict[str, Item]) -> Iterator[Fault]:
        """An entry may expose its victim to others, which must exist and must not lead back."""
        entries = self.catalog.entries
        for name, item in items.items():
            for other in entries[name].references if name in entries else ():
                if ("entries", other) in self.failed:
                    continue
                try:
                    with inside(*find(other, item.data)):
                        if other not in entries:
                            raise unknown("entry", other, entries)
                        entries[name].check_reference(entries[other])
                except Refusal as refusal:
                    yield item.fault(refusal)
        graph = {name: entry.references for name, entry in entries.items() if entry.references}
        for circle in _circles(graph):
            name = next(name for name in circle if name in items)
            place = find(circle[circle.index(name) + 1], items[name].data)
            reason = f"This goes round in a circle: {_chain(circle, 'exposes to')}."
            del entries[name]
            yield items[name].fault(Refusal("invalid", reason, *place))


def _circles(graph: dict[str, Any]) -> Iterator[list[str]]:
    """Each begins and ends with the same id, and is taken out of the graph."""
    while True:
        try:
            TopologicalSorter(graph).prepare()
            return
        except CycleError as error:
            circle = error.args[1][::-1]
        yield circle
        for name in circle[1:]:
            del graph[name]


def _chain(names: list[str], link: str) -> str:
    return f" {link} ".join(names if len(names) < 10 else [*names[:5], "...", names[-1]])


def _split(document: Document, items: dict[str, list[Item]]) -> Iterator[Fault]:
    """Items are checked one by one, so that a fault in one hides none in another."""
    data = outline = document.data
    if isinstance(data, dict):
        if "steps" in data:
            reason = "This is a scenario, for 'play'. It goes in a folder called 'scenarios'."
            yield Fault(document, (), reason)
            return
        outline = {k: [] if v is None or isinstance(v, list) else v for k, v in data.items()}
    if isinstance(data, list) or (isinstance(data, dict) and "id" in data):
        yield Fault(document, (), "Expected 'entries:', and under it a '- ' before each entry.")
        return
    if data is not None:
        yield from map(document.fault, schema("catalog.json").faults(outline))
    for section, kind in SECTIONS.items():
        listed = data.get(section) if isinstance(data, dict) else None
        for position, fields in enumerate(listed if isinstance(listed, list) else ()):
            item = Item(document, section, position, fields)
            if isinstance(fields, dict) and isinstance(fields.get("id"), str):
                items[section].append(item)
            else:
                yield from map(item.fault, schema(f"{kind}.json").faults(fields))
