"""The words that all three kinds of block use: dice, times and conditions."""

import re
from functools import lru_cache

from vtt_bridge.errors import Refusal
from vtt_bridge.rules.catalog import Catalog, ConditionEntry
from vtt_bridge.rules.formula import Formula

_NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve"
_NUMBERS = {word: n for n, word in enumerate(_NUMBER_WORDS.split(), 1)} | {"a": 1, "an": 1}
_SHORT_UNITS = {"sec": "second", "rd": "round", "rnd": "round", "min": "minute", "hr": "hour"}
_DIE = r"[0-9]{0,3}d[0-9]{1,4}"

COUNT = rf"(?:[0-9]{{1,4}}|{'|'.join(_NUMBERS)})"
DICE = rf"(?:{_DIE}|[0-9]{{1,4}})(?: ?[+-] ?(?:{_DIE}|[0-9]{{1,4}})){{0,4}}"
UNIT = rf"(?:second|round|turn|minute|hour|day|week|month|year|{'|'.join(_SHORT_UNITS)})s?\b"
TIME = rf"(?:{DICE}|{COUNT})[\s-]?{UNIT}"
DAMAGE_TYPE = (
    "(?:acid|bleed|bludgeoning|chaotic|cold|electricity|evil|fire|force|good|lawful|lightning"
    "|mental|necrotic|negative|piercing|poison|positive|precision|psychic|radiant|slashing|sonic"
    "|spirit|thunder|untyped|vitality|void)"
)
# What an item or a spell has around its affliction.
OTHER_LABEL = re.compile(
    r"(?:Access|Activate|Craft Requirements|Critical|Effect|Failure|Frequency|Heightened|Price"
    r"|Requirements|Source|Special|Success|Trigger|Usage)\b"
)

_TIME = re.compile(rf"({DICE}|{COUNT})[\s-]?({UNIT})", re.I)
_WORD = re.compile(r"[^\W\d_]+")
# Other names for the catalog's conditions.
_ALIASES = {"flatfooted": "off-guard", "paralysed": "paralyzed", "immobilised": "immobilized"}
_LONGEST_NAME = 3  # words


def count(text: str) -> int:
    return _NUMBERS.get(text.casefold()) or int(text)


def dice(text: str) -> str | None:
    """As the catalog writes them, if they can be rolled."""
    written = re.sub(r"(?<![0-9])d", "1d", text.lower().replace(" ", ""))
    try:
        Formula.parse(written)
    except Refusal:
        return None
    return written


def time(text: str) -> str | None:
    """`One hr` is `1 hour`."""
    if not text.isascii() or not (match := _TIME.fullmatch(text)):
        return None
    number = dice(str(_NUMBERS.get(match[1].lower(), match[1])))
    unit = match[2].lower().removesuffix("s")
    if not number or ("d" not in number and not (number.isdigit() and int(number))):
        return None
    return f"{number} {_SHORT_UNITS.get(unit, unit)}{'s' * (number != '1')}"


def _key(name: str) -> str:
    return "".join(_WORD.findall(name.lower()))


class Conditions:
    """The catalog's conditions by name, whatever the case, spaces and hyphens."""

    def __init__(self, known: dict[str, ConditionEntry]) -> None:
        self._named = {alias: known[name] for alias, name in _ALIASES.items() if name in known}
        self._named |= {_key(name): c for c in known.values() for name in (c.name, c.id)}

    def named(self, name: str) -> ConditionEntry | None:
        return self._named.get(_key(name))

    def opening(self, text: str) -> tuple[ConditionEntry, str] | None:
        """The condition that a text starts with, and the rest of it."""
        words = list(_WORD.finditer(text[:60]))[:_LONGEST_NAME]
        for word in reversed(words):
            name = text[: word.end()]
            if re.fullmatch(r"[^\W\d](?:[^\W\d]|[ -])*", name) and (found := self.named(name)):
                return found, text[word.end() :]
        return None

    def mentioned(self, text: str) -> bool:
        words = _WORD.findall(text.lower().replace("-", ""))
        return any(word in self._named for word in words if word != "down")


@lru_cache(maxsize=4)
def conditions_of(catalog: Catalog) -> Conditions:
    return Conditions(catalog.conditions)
