"""Loads the server's catalog from files, and reports every fault in them at once."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from vtt_bridge.catalog import sources
from vtt_bridge.catalog.build import build
from vtt_bridge.catalog.document import Document
from vtt_bridge.errors import Problem
from vtt_bridge.paths import CATALOGS
from vtt_bridge.rules.catalog import Catalog


def load_catalog(packs: Iterable[Path] = ()) -> Catalog:
    """The built-in catalogs, the installed packs, and these folders or files."""
    return Shelf(packs).catalog


@dataclass
class _Pack:
    documents: dict[Path, Document] = field(default_factory=dict)  # by where each really is
    faults: list[str] = field(default_factory=list)  # met in reading it

    @property
    def content(self) -> str:
        return repr([self.faults, {path: doc.data for path, doc in self.documents.items()}])


class Shelf:
    """The last good version of each pack, and the catalog that they make together."""

    def __init__(self, packs: Iterable[Path]) -> None:
        self._good: dict[Path, _Pack] = {}
        self._empty = self.catalog = Catalog(sources.rule_sets())
        if faults := self._adopt(self._read(packs)):
            raise Problem("\n".join(faults))

    def reload(self, packs: Iterable[Path]) -> list[str]:
        """Take in each changed pack that fits, and return what is wrong with the others."""
        # A pack that has gone counts as empty.
        fresh = dict.fromkeys(self._good, _Pack()) | self._read(packs)
        if not (faults := self._adopt(fresh)):
            return []
        changed = {
            path: pack
            for path, pack in fresh.items()
            if pack.content != self._good.get(path, _Pack()).content
        }
        # Together at first, since one's change may need another's.
        blameless = {path: pack for path, pack in changed.items() if not _blamed(path, faults)}
        if blameless and not self._adopt(blameless):
            changed = {path: pack for path, pack in changed.items() if path not in blameless}
        # A fault may also show in a pack other than the one whose change caused it.
        while taken := [path for path, pack in changed.items() if not self._adopt({path: pack})]:
            changed = {path: pack for path, pack in changed.items() if path not in taken}
        return faults

    def _read(self, paths: Iterable[Path]) -> dict[Path, _Pack]:
        packs: dict[Path, _Pack] = {}
        every = dict.fromkeys([CATALOGS, *sources.installed_packs(), *paths])
        for path, file in sources.files(every):
            pack, real = packs.setdefault(path, _Pack()), file.resolve()
            try:
                # A fault quotes the file to every GM, so a link must not lead to a private one.
                if path != CATALOGS and not real.is_relative_to(path.resolve()):
                    raise Problem(f"{file}:1: This is a link to a file outside the pack.")
                pack.documents[real] = Document.read(file)
                pack.faults += pack.documents[real].repeats()
            except Problem as problem:
                pack.faults.append(str(problem))
                # What builds on the file is not at fault, so its last good version stands in.
                if good := self._good.get(path, _Pack()).documents.get(real):
                    pack.documents[real] = good
        return packs

    def _adopt(self, changed: dict[Path, _Pack]) -> list[str]:
        """Put these in use, unless that would leave faults."""
        packs = self._good | changed
        # A file that is reached twice counts once.
        documents = {real: doc for pack in packs.values() for real, doc in pack.documents.items()}
        catalog, faults = build(self._empty, documents.values(), earlier=self.catalog)
        faults.sort(key=lambda fault: (fault.document.name, fault.line))
        lines = [*(line for pack in packs.values() for line in pack.faults), *map(str, faults)]
        if not lines:
            self._good, self.catalog = packs, catalog
        return list(dict.fromkeys(lines))


def _blamed(pack: Path, faults: list[str]) -> bool:
    return any(line.startswith(f"{file}:") for _, file in sources.files([pack]) for line in faults)
