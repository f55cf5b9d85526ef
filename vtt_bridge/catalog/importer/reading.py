"""What is known of a block while it is read, and what comes of it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from textwrap import wrap
from typing import NamedTuple

from vtt_bridge.catalog.ids import slug
from vtt_bridge.catalog.importer.terms import Conditions, conditions_of
from vtt_bridge.errors import Json
from vtt_bridge.rules.catalog import Catalog
from vtt_bridge.rules.entry import Entry

# As in schemas/entry.json.
MAX_NAME, MAX_FLAVOUR, MAX_NOTE, MAX_NOTES = 200, 1000, 2000, 20

_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[Ff]t\.)(?<!\b[Vv]s\.)(?<!\b[eiEI]\.[geGE]\.) |\n")
_RULES_WORD = re.compile(
    r"\b(?:can't|cannot|must|dc|damage|saves?|saving|checks?|conditions?|immun\w{1,4}|bonus"
    r"|penalty|stages?|rounds?|hit points|heal\w{0,3}|cured?|counteract\w{0,3}|recover\w{0,3}"
    r"|until|unless|affects|virulent|incapacitation|traits?"
    r"|\d{0,3}d\d{1,3}|dies|success|failure)\b",
    re.I,
)


class NoEntry(Exception):
    """The block lacks something that an entry can't do without."""


class Hints(NamedTuple):
    """What is known from outside the block, such as its file's name or its Foundry item."""

    name: str = ""
    traits: Sequence[str] = ()
    level: int | None = None
    dc: int | None = None


class Result(NamedTuple):
    entry: Entry | None
    unread: list[str]  # the block's own words
    remarks: list[str]  # what was assumed, or why there is no entry


def trimmed(phrase: str) -> str:
    return " ".join(phrase.split()).lstrip(" ,;:.").rstrip(" ,;:")


def sentences(text: str) -> list[str]:
    found = map(trimmed, _SENTENCE_END.split(text))
    return [sentence for sentence in found if any(map(str.isalnum, sentence))]


def fitted(notes: list[str]) -> list[str]:
    """Notes within the catalog's limits, with no word lost."""
    if len(notes) > MAX_NOTES or any(len(note) > MAX_NOTE for note in notes):
        return wrap(" ".join(notes), MAX_NOTE, break_on_hyphens=False)
    return notes


def present(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value not in (None, [], "")}


@dataclass
class Reading:
    catalog: Catalog
    hints: Hints
    linked_traits: list[str]  # from Foundry's @Check
    unread: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    flavour: str = ""

    @property
    def conditions(self) -> Conditions:
        return conditions_of(self.catalog)

    def leave(self, phrase: str, notes: list[str] | None = None) -> None:
        """Leave a phrase to the GM: in these notes, or else in the entry's."""
        if any(map(str.isalnum, phrase := trimmed(phrase))):
            (self.notes if notes is None else notes).append(phrase)
            self.unread.append(phrase)

    def remark(self, sentence: str) -> None:
        if sentence not in self.remarks:
            self.remarks.append(sentence)

    def describe(self, sentence: str) -> None:
        """Prose is flavour, unless it has a word that rules are written in."""
        rules = _RULES_WORD.search(sentence) or self.conditions.mentioned(sentence)
        if rules or len(self.flavour) + len(sentence) >= MAX_FLAVOUR - 1:
            self.leave(sentence)
        else:
            stop = "" if sentence.endswith((".", "!", "?", '"')) else "."
            self.flavour = f"{self.flavour} {sentence}{stop}".lstrip()

    def entry(self, rule_set: str, name: str, **fields: object) -> Json:
        name = (name or self.hints.name.strip() or "Unnamed affliction")[:MAX_NAME].strip()
        # A name in another script still needs an id of its own.
        own = slug(name) or blake2b(ascii(name).encode(), digest_size=4).hexdigest()
        return present(
            id=f"{rule_set}/{own}",
            name=name,
            flavour=self.flavour,
            **fields,
            notes=fitted(self.notes),
        )
