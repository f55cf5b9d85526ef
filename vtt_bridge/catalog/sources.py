"""Where the server's packs and rule sets are found."""

from collections.abc import Iterable, Iterator
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path

from vtt_bridge.errors import Problem
from vtt_bridge.rules.entry import RuleSet
from vtt_bridge.validation import entry_schema

SUFFIXES = (".yaml", ".yml", ".json")
SCENARIOS = "scenarios"


def rule_sets() -> dict[str, RuleSet]:
    found: dict[str, RuleSet] = {}
    for point in sorted(entry_points(group="vtt_bridge.rule_sets"), key=lambda point: point.name):
        try:
            rules = point.load()
            if not isinstance(rules.schema, str):
                entry_schema(rules.id, rules.schema)
        except Exception as error:  # It is another package's code.
            raise Problem(f"The rule set {point.value} can't be loaded: {error!r}") from None
        if found.setdefault(rules.id, rules) is not rules:
            raise Problem(f"{point.value} is a second rule set called {rules.id}. Uninstall one.")
    return found


def installed_packs() -> Iterator[Path]:
    """An entry point names a package's folder, which is found without importing it."""
    for point in entry_points(group="vtt_bridge.packs"):
        try:
            spec = find_spec(point.module)
        except ImportError:
            spec = None
        if not spec or not spec.submodule_search_locations:
            raise Problem(f"The pack {point.name} should be in {point.module}, which is no folder.")
        yield from map(Path, spec.submodule_search_locations)


def packs_in(data: Path) -> list[Path]:
    """Each folder or file in the data folder's `packs`."""
    found = sorted((data / "packs").glob("[!._]*"))
    return [path for path in found if path.is_dir() or path.suffix.lower() in SUFFIXES]


def files(packs: Iterable[Path]) -> Iterator[tuple[Path, Path]]:
    """Each pack with each of its files."""
    for pack in packs:
        if not pack.is_dir():
            yield pack, pack
        for file in sorted(pack.rglob("*")):
            # Editors and archivers leave files that begin with a dot.
            parts = file.relative_to(pack).parts
            skipped = any(part.startswith(".") or part.lower() == SCENARIOS for part in parts)
            if file.suffix.lower() in SUFFIXES and not skipped and file.is_file():
                yield pack, file
