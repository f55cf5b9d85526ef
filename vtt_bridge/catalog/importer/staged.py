"""Pathfinder blocks: a heading, labelled fields, and numbered stages."""

import re

from vtt_bridge.catalog.ids import slug
from vtt_bridge.catalog.importer import terms
from vtt_bridge.catalog.importer.heading import VECTORS, Heading, kind_in, read_heading
from vtt_bridge.catalog.importer.reading import NoEntry, Reading, fitted, sentences
from vtt_bridge.catalog.importer.stage import read_stage
from vtt_bridge.catalog.importer.terms import TIME
from vtt_bridge.errors import Json
from vtt_bridge.rules.staged.lingering import OWN_RULE
from vtt_bridge.rules.staged.medicine import LEVEL_DCS, usual_level

MAX_STAGES = 20

_STAGE = re.compile(r"(?<![a-z])stage\s?([0-9]{1,2})(?![0-9]|d[0-9])", re.I)
# The words around a mention of a stage, as against its label.
_MENTION_BEFORE = re.compile(
    r"(?:\(|\b(?:as|at|to|of|from|in|into|per|with|than|and|or|during|past|beyond|below|above|the"
    r"|reach\w{0,3}|surviv\w{1,3}|enters?|until|before|after|is|for|its|their)\s)$",
    re.I,
)
_MENTION_AFTER = re.compile(r"[),;]|\.?$|\.\n| (?:of|is|or|and|instead|has|lasts)\b", re.I)

_SAVE = r"(?:fortitude|fort|reflex|ref|will)\b"
_DC = r"dc:?\s?(?P<dc>[0-9]{1,3})\b"
_SAVE_AND_DC = (
    rf"(?:(?P<before>{_SAVE})(?:\ssave)?,?\s?)?(?:\(?{_DC}(?:\)(?<=\d\)))?)?"
    rf"(?:,?\s?(?P<basic>basic\s)?(?P<after>{_SAVE}))?(?:\s(?:save|saving throw)\b(?!\s?dc))?"
)
_COLON = r"\s?[:\u2014]?\s?"
_FIELD = re.compile(
    rf"\b(?:(?:saving\sthrows?|save){_COLON}(?=dc|basic|{_SAVE}){_SAVE_AND_DC}"
    rf"|onset(?:\stime)?{_COLON}(?P<onset>{TIME})"
    rf"|max(?:imum|\.)?\sduration{_COLON}(?P<max_duration>{TIME})"
    rf"|(?:^|(?<=[);.] ))level{_COLON}(?P<level>-?[0-9]{{1,2}})\b)",
    re.I | re.M,
)
_UNREAD_FIELD = re.compile(r"(?:saving throw|onset|max(?:imum|\.)? duration)\b", re.I)
_LOOSE_DC = re.compile(rf"(?=\b(?:dc|{_SAVE})){_SAVE_AND_DC}", re.I)
_SAVES = {"for": "fortitude", "ref": "reflex", "wil": "will"}

_HELD = rf"(?P<held>(?:(?:{'|'.join(OWN_RULE)})(?:,? (?:and|or))?,? ){{1,5}})"
_WHILE = r"(?:while|until|as long as)\b(?:(?!except|unless|but\b)[\w' ]){1,80}\.?"
_CANNOT_REDUCE = [
    re.compile(pattern, re.I)
    for pattern in (
        r"(?:you|(?:the|a) (?:target|victim|creature)) (?:can't|cannot) (?:reduce|recover from) "
        rf"(?:your|its|their|the) (?:\w+'s )?{_HELD}(?:condition|value)s? "
        rf"(?:from [\w' ]{{1,40}} )?{_WHILE}",
        rf"(?:the )?{_HELD}conditions? (?:(?:from|caused by) [\w' ]{{1,40}} )?"
        rf"(?:can't|cannot) be (?:reduced|removed|recovered from) {_WHILE}",
    )
]
_VECTOR = re.compile(rf"\(({'|'.join(VECTORS)})\)|\b({'|'.join(VECTORS)}) poison", re.I)
# These say nothing of how it plays, or have a field of their own.
_NOT_KEPT = {"common", "uncommon", "rare", "unique", "alchemical", "consumable", "venom", *VECTORS}


def read(text: str, reading: Reading) -> Json | None:
    labels, end = _stage_labels(text)
    if not labels:
        return None
    fields, head = _fields(text[: labels[0].start()])
    heading = read_heading(head)
    _find_dc(fields, heading)
    locked = [held for line in heading.prose for held in _prose(line, reading)]
    stages, after = _stages(text[:end], labels, reading)
    locked += _prose(after, reading)
    if end < len(text):
        reading.remark("There is more than one affliction here. Only the first was read.")
        for paragraph in text[end:].split("\n"):
            reading.leave(paragraph)

    traits = heading.traits or [slug(trait) for trait in reading.hints.traits]
    traits = list(dict.fromkeys(filter(None, [*traits, *map(slug, reading.linked_traits)])))
    name = heading.name or reading.hints.name
    kind = _kind(traits, name, text, reading)
    level = next(
        (n for n in (fields.get("level"), heading.level, reading.hints.level) if n is not None),
        None,
    )
    dc = fields.get("dc") or reading.hints.dc or _stand_in_dc(level, stages, reading)
    if "save" not in fields:
        reading.remark("No save is named, so it is Fortitude.")
    if "basic" in fields:
        reading.remark("Its save is called basic, which means nothing for an affliction.")
    if level is None and "incapacitation" in traits:
        level = usual_level(dc)
        reading.remark(f"Incapacitation needs a level. DC {dc} is usual at level {level}.")
    vectors = _vectors(traits, name if kind == "poison" else "", head, reading)
    return reading.entry(
        "staged",
        heading.name,
        kind=kind,
        level=level,
        traits=[trait for trait in traits if trait != kind and trait not in _NOT_KEPT],
        vectors=vectors,
        access="rare" if "rare" in traits else None,
        save=None if fields.get("save") == "fortitude" else fields.get("save"),
        dc=dc,
        onset=fields.get("onset"),
        max_duration=fields.get("max_duration"),
        cannot_reduce=list(dict.fromkeys(locked)),
        stages=stages,
    )


def _stage_labels(text: str) -> tuple[list[re.Match[str]], int]:
    """The labels of the first affliction, and where a second one's stages begin."""
    labels: list[re.Match[str]] = []
    for label in _STAGE.finditer(text):
        before, number = text[max(0, label.start() - 12) : label.start()], int(label[1])
        if _MENTION_BEFORE.search(before) or _MENTION_AFTER.match(text, label.end()):
            continue
        set_apart = not before or before.endswith(("\n", ") ", "); ", ")"))
        if number == 1 and len(labels) < 2 and (set_apart or not labels):
            labels = [label]
        elif number == 1 and set_apart:
            return labels, label.start()
        elif labels and (number == int(labels[-1][1]) + 1 or set_apart):
            labels.append(label)
    if len(labels) > MAX_STAGES:
        raise NoEntry(f"An entry can have at most {MAX_STAGES} stages.")
    return labels, len(text)


def _stages(text: str, labels: list[re.Match[str]], reading: Reading) -> tuple[list[Json], str]:
    stages: list[Json] = []
    after = ""
    for number, label in enumerate(labels, 1):
        last = number == len(labels)
        body = text[label.end() : None if last else labels[number].start()]
        stage, after = read_stage(body, stages, reading)
        stages.append(stage)
        if int(label[1]) != number:
            reading.remark(f"'{label[0]}' is out of order, and was read as stage {number}.")
        if not last and "duration" not in stage:
            reading.remark(f"Stage {number} has no duration, so no save follows it.")
        if not last and after:
            for sentence in sentences(after):
                reading.leave(sentence, stage.setdefault("notes", []))
            stage |= {"notes": fitted(stage["notes"])} if "notes" in stage else {}
    return stages, after


def _fields(head: str) -> tuple[Json, str]:
    """The labelled fields, and the text without them. Of two alike, the later is the block's."""
    found: dict[str, tuple[Json, re.Match[str]]] = {}
    for match in _FIELD.finditer(head):
        name = match.lastgroup or ""
        if name == "level":
            found[name] = {name: int(match[name])}, match
        elif name in ("onset", "max_duration"):
            if time := terms.time(match[name]):
                found[name] = {name: time}, match
        elif save := _save(match):
            found["save"] = save, match
    fields: Json = {}
    for values, match in sorted(found.values(), key=lambda item: -item[1].start()):
        fields |= values
        rest = head[match.end() :]
        # Words that qualify a field mean nothing without it.
        qualified = re.match(r" (?:or|to|if|per|unless|after)\b| ?\(", rest, re.I)
        head = f"{head[: match.start()]}\n{match[0] if qualified else ''}{rest}"
    return fields, head


def _save(match: re.Match[str]) -> Json:
    name = match["before"] or match["after"]
    save: Json = {"save": _SAVES.get(name[:3].lower(), "fortitude")} if name else {}
    save |= {"basic": True} if match["basic"] else {}
    return save | ({"dc": int(match["dc"])} if match["dc"] else {})


def _find_dc(fields: Json, heading: Heading) -> None:
    """With no label, the DC is the nearest one that stands alone or names a save."""
    for index in reversed(range(len(heading.prose))):
        line = heading.prose[index]
        for match in reversed(list(_LOOSE_DC.finditer(line))):
            save, alone = _save(match), match[0] == line.removesuffix(".")
            if "dc" not in fields and "dc" in save and (alone or "save" in save):
                fields |= save | fields
                heading.prose[index] = "" if alone else line


def _prose(text: str, reading: Reading) -> list[str]:
    """Returns the conditions that it says can't be reduced."""
    locked = []
    for sentence in sentences(text):
        if match := next(filter(None, (rule.fullmatch(sentence) for rule in _CANNOT_REDUCE)), None):
            locked += [name for name in OWN_RULE if name in match["held"].lower()]
        elif _UNREAD_FIELD.match(sentence):
            reading.leave(sentence)
        else:
            reading.describe(sentence)
    return locked


def _kind(traits: list[str], name: str, text: str, reading: Reading) -> str:
    # A drug with the poison trait takes second doses as a poison does.
    for kind in ("poison", "disease", "curse", "drug", "venom"):
        if kind in traits:
            return kind
    guess = kind_in(name, text)
    reading.remark(f"No trait gives its kind, so it was taken as '{guess or 'other'}'.")
    return guess or "other"


def _vectors(traits: list[str], name: str, head: str, reading: Reading) -> list[str]:
    named = {"".join(groups).lower() for groups in _VECTOR.findall(head)}
    vectors = [v for v in VECTORS if v in traits] or [v for v in VECTORS if v in named]
    if not vectors and "venom" in name.lower():
        reading.remark("No trait says how it is delivered. As a venom, it is by injury.")
        return ["injury"]
    return vectors


def _stand_in_dc(level: int | None, stages: list[Json], reading: Reading) -> int:
    """A spell's affliction has its caster's DC, which the block can't give."""
    if all(stage.keys() <= {"notes"} for stage in stages):
        raise NoEntry("It has no DC, and no stage with damage, a condition or a duration.")
    level = 1 if level is None else min(max(level, 0), len(LEVEL_DCS) - 1)
    dc: int = LEVEL_DCS[level]
    reading.leave(f"No DC is given. DC {dc}, usual at level {level}, stands in for its source's.")
    return dc
