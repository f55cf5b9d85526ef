"""Loads the server's catalog from files, and reports every fault in them at once."""

from collections.abc import Iterable
from pathlib import Path

from vtt_bridge.catalog import sources
from vtt_bridge.catalog.build import build
from vtt_bridge.catalog.document import Document
from vtt_bridge.errors import Problem
from vtt_bridge.paths import CATALOGS
from vtt_bridge.rules.catalog import Catalog


def load_catalog(packs: Iterable[Path] = ()) -> Catalog:
    """The built-in catalogs, the installed packs, and these folders or files."""
    lines: list[str] = []
    documents: dict[Path, Document] = {}  # A file that is reached twice is read once.
    for pack, file in sources.files([CATALOGS, *sources.installed_packs(), *packs]):
        real = file.resolve()
        try:
            # A fault quotes the file to every GM, so a link must not lead to a private one.
            if pack != CATALOGS and not real.is_relative_to(pack.resolve()):
                raise Problem(f"{file}:1: This is a link to a file outside the pack.")
            if real not in documents:
                documents[real] = Document.read(file)
                lines += documents[real].repeats()
        except Problem as problem:
            lines.append(str(problem))
    catalog, faults = build(Catalog(sources.rule_sets()), documents.values())
    faults.sort(key=lambda f: (f.document.name, f.document.text and f.document.text.line(f.place)))
    lines += map(str, faults)
    if lines:
        raise Problem("\n".join(dict.fromkeys(lines)))
    return catalog
