"""Turns a stat block into a catalog entry. docs/import.md says what is understood.

Every pattern here has bounded repeats or one way to match, so the time is linear in the text.
"""

from vtt_bridge.catalog.importer import recovery, srd5, staged
from vtt_bridge.catalog.importer.markup import plain
from vtt_bridge.catalog.importer.reading import Hints, NoEntry, Reading, Result
from vtt_bridge.catalog.items import read_entry
from vtt_bridge.errors import Refusal
from vtt_bridge.rules.catalog import Catalog

__all__ = ["MAX_CHARACTERS", "Hints", "Result", "read_block"]

MAX_CHARACTERS = 50_000
NO_BLOCK = (
    "This has no 'Stage 1', no 'EXPOSURE ROLL' and no poison with a saving throw, "
    "so it is not a stat block that can be read."
)


def read_block(source: str, catalog: Catalog, hints: Hints) -> Result:
    """An entry that comes back has passed the catalog's checks. Its id may be taken."""
    text, linked_traits = plain(_within_limit(source))
    _within_limit(text, 2)  # A ligature is one character, and may spell many.
    reading = Reading(catalog, hints, linked_traits)
    try:
        data = recovery.read(text, reading) or staged.read(text, reading)
        data = data or srd5.read(text, reading)
        if not data:
            raise NoEntry(NO_BLOCK)
        return Result(read_entry(data, catalog), reading.unread, reading.remarks)
    except NoEntry as missing:
        reasons = [str(missing)]
    except Refusal as refusal:
        reasons = [str(fault) for fault in refusal.faults]
    return Result(None, text.splitlines(), reasons)


def _within_limit(text: str, growth: int = 1) -> str:
    if len(text) > growth * MAX_CHARACTERS:
        raise Refusal("limit", f"A stat block can be at most {MAX_CHARACTERS:,} characters.")
    return text
