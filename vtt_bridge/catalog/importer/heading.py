"""The top of a block: its name, level and traits, however the page lays them out."""

import re
from dataclasses import dataclass, field
from string import capwords

from vtt_bridge.catalog.ids import slug
from vtt_bridge.catalog.importer.reading import trimmed

KINDS = ("poison", "venom", "disease", "curse", "drug")
VECTORS = ("contact", "ingested", "inhaled", "injury")
_OTHER_TRAITS = """
    common uncommon rare unique alchemical consumable magical arcane divine occult primal virulent
    incapacitation sleep mental emotion fear death acid cold electricity fire sonic void vitality
    negative positive spirit holy unholy evil good chaotic lawful air earth water wood metal fungus
    plant necromancy enchantment transmutation illusion polymorph morph misfortune olfactory visual
    auditory darkness light shadow mythic gas vapour vapor injected consumed restricted
"""
TRAITS = {*KINDS, *VECTORS, *_OTHER_TRAITS.split()}

# `Wyvern Venom (poison, virulent)`, which may run on into the block.
_TITLED = re.compile(r"([^().:;!?\n]{2,70}?) ?\(([a-z, -]{3,150})\)", re.I)
_BEFORE_TITLE = re.compile(r"(?<=[.;]) ?(?=[A-Z][^().:;\n]{2,70} \([a-zA-Z][\w, -]{3,150}\))")
_LEVELLED = re.compile(r"([^()]{2,70}) \(level (-?[0-9]{1,2})\)", re.I)
_RANK = re.compile(r"(?:^| )(?:(item|level)|(disease|curse|poison|drug)) (-?[0-9]{1,2})\+?$", re.I)
_NOT_A_NAME = re.compile(
    r"(?:activate|usage|price|bulk|effect|source|dc|melee|ranged|saving|onset|maximum)\b", re.I
)
_SMALL_WORDS = {"of", "the", "and", "or", "a", "an", "in", "on", "to", "from", "with"}
_SENTENCE_OPENERS = {"a", "an", "this", "these", "it", "you", "if", "when"}
_KIND_WORDS = {
    "poison": r"poison\w{0,3}|venom\w{0,3}|\w{0,12}toxins?",
    "disease": r"diseases?|fever|plague|\w{0,12}pox|rot|sickness|infect\w{0,4}|flu|blight",
    "curse": r"cursed?",
    "drug": r"drugs?",
}


@dataclass
class Heading:
    name: str = ""
    traits: list[str] = field(default_factory=list)
    level: int | None = None
    prose: list[str] = field(default_factory=list)  # the paragraphs that are none of these


def read_heading(text: str) -> Heading:
    heading, text = Heading(), _BEFORE_TITLE.sub("\n", text)
    for number, line in enumerate(filter(None, map(trimmed, text.split("\n")))):
        if (levelled := _LEVELLED.match(line)) and _is_name(levelled[1]):
            heading.name, heading.level = _as_name(levelled[1]), int(levelled[2])
            line, number = trimmed(line[levelled.end() :]), -1
        titled = _TITLED.match(line)
        if titled and _is_name(titled[1]) and not TRAITS.isdisjoint(_listed(titled[2])):
            # An item or a spell may come first, and what was read of it is not the affliction's.
            heading.prose += filter(None, [heading.name])
            heading.name, heading.traits = _as_name(titled[1]), _listed(titled[2])
            line, number = trimmed(line[titled.end() :]), -1
        rank = _RANK.search(line)
        rest = line[: rank.start()] if rank else line
        words = re.findall(r"[\w-]+", rest.lower().removeprefix("traits"))
        is_name = number == 0 and _is_name(rest) and not rest.lower().startswith("traits")
        if TRAITS.issuperset(words) and not (is_name and len(words) < 3 and "," not in rest):
            heading.traits += words
        elif is_name:
            heading.name = _as_name(rest.removesuffix("."))
        else:
            heading.prose.append(line)
            continue
        if rank:
            heading.level = int(rank[3])
            heading.traits += [rank[2].lower()] if rank[2] else []
    return heading


def kind_in(*texts: str) -> str | None:
    """The kind that the first of these texts to speak of any speaks of most."""
    for text in texts:
        found = {k: len(re.findall(rf"\b(?:{w})\b", text, re.I)) for k, w in _KIND_WORDS.items()}
        if any(found.values()):
            return max(found, key=found.__getitem__)
    return None


def _listed(traits: str) -> list[str]:
    words = traits.lower().replace(",", " ").split()
    return words if TRAITS.issuperset(words) else list(filter(None, map(slug, traits.split(","))))


def _is_name(text: str) -> bool:
    words = text.split()
    if not 0 < len(words) <= 8 or _NOT_A_NAME.match(text) or re.search(r"[:;!?]|\. ", text):
        return False
    capitals = all(word in _SMALL_WORDS or not word[0].islower() for word in words)
    short = len(words) <= 4 and words[0].lower() not in _SENTENCE_OPENERS
    return text[0].isalpha() and (short or capitals) and not text.endswith(".")


def _as_name(text: str) -> str:
    return capwords(text) if text.isupper() or text.islower() else text.strip()
