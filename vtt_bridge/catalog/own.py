"""A table's own packs, laid over the server's catalog: the GM's homebrew, and what modules add."""

from dataclasses import replace

from vtt_bridge.catalog.build import build
from vtt_bridge.catalog.document import Document, Fault
from vtt_bridge.catalog.text import Text, Unreadable, tidied
from vtt_bridge.errors import Json, Refusal, unknown
from vtt_bridge.rules.catalog import Catalog, Pack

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
    own, faults = build(shared, documents, stop_after, earlier=catalog)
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


def with_pack(catalog: Catalog, name: str, pack: Pack | None) -> tuple[Catalog, list[Fault]]:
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


def new_faults(faults: list[Fault], catalog: Catalog) -> list[Fault]:
    """An item that was left out already is no reason to refuse a change to another."""
    old = {(view["pack"], view["item"]) for view in catalog.faults if "item" in view}
    return [f for f in faults if (f.document.name, _view(f).get("item")) not in old]


def sentence(fault: Fault) -> str:
    view = _view(fault)
    return ": ".join(view[part] for part in ("pack", "item", "message") if part in view)


def _refuse(lines: list[str]) -> None:
    if lines:
        raise Refusal("invalid", "\n".join(lines))


def register(catalog: Catalog, name: str, fields: Json) -> Catalog:
    try:
        text = Text.strict(fields["text"]) if "text" in fields else None
        content = text.data if text else tidied(fields["content"])
    except Unreadable as error:
        raise Refusal("invalid", f"{name}:{error.line}: {error.reason}") from None
    pack = Pack({} if content is None else content)
    if catalog.packs.get(name) == pack:  # A module registers its pack at every start.
        return catalog
    changed, faults = with_pack(catalog, name, pack)
    written = Document(name, content, text)
    own = [str(f._replace(document=written)) for f in faults if f.document.name == name]
    others = [sentence(f) for f in new_faults(faults, catalog) if f.document.name != name]
    _refuse(own + others)
    return changed


def pack_named(catalog: Catalog, name: str) -> Pack:
    if name not in catalog.packs:
        raise unknown("pack", name, catalog.packs, "pack")
    return catalog.packs[name]


def remove(catalog: Catalog, name: str) -> Catalog:
    pack_named(catalog, name)
    return without(catalog, name, None)


def without(catalog: Catalog, name: str, rest: Pack | None) -> Catalog:
    changed, faults = with_pack(catalog, name, rest)
    if broken := new_faults(faults, catalog):
        _refuse(["Something else still needs it.", *map(sentence, broken)])
    return changed
