"""`recovery` blocks, which are labelled lines."""

import re

from vtt_bridge.catalog.importer import terms
from vtt_bridge.catalog.importer.heading import KINDS, kind_in, read_heading
from vtt_bridge.catalog.importer.reading import NoEntry, Reading, sentences, trimmed
from vtt_bridge.catalog.importer.terms import TIME, UNIT
from vtt_bridge.errors import Json

_LABELS = {
    "exposure roll": "exposure",
    "recovery roll": "recovery",
    "recovery target": "target",
    "interval": "interval",
    "damage": "damage",
    "conditions": "conditions",
    "condition": "conditions",
    "duration": "lasts",
    "vectors": "vectors",
    "vector": "vectors",
    "delivery": "vectors",
    "type": "kind",
    "name": "name",
    "special": "special",
}
_LABEL = re.compile(
    rf"\b({'|'.join(_LABELS)})\b(?:\(s\))?( ?[:=\u2014]| - )?".replace("e r", r"e\sr"), re.I
)
_NONE = re.compile(r"(?:none|n/a|no(?: damage)?|nil|[-\u2014])?\.?", re.I)
_NUMBER = re.compile(r"(?<![\w.])([0-9]{1,3})(?: ?(?:-|to|\.\.) ?([0-9]{1,3}))?\b")
_LINKING = re.compile(
    r"\b(?:stamina|resolve|vs|versus|against|at|a|of|difficulty|diff|dc|roll|success(?:es)?|total"
    r"|damage|health|points?|(?:per|each|every) interval)\b|[ +().,:]",
    re.I,
)
_EVERY = re.compile(rf"(?:once )?(?:every |each |per )?(?:({TIME})|({UNIT}))", re.I)
_ADVERBS = {"hourly": "hour", "daily": "day", "weekly": "week", "monthly": "month"}
_LESS_STATS = re.compile(
    rf"\(?([0-9]{{1,3}})((?: ?- ?(?:stamina|resolve)){{1,2}})\)? ({UNIT})", re.I
)
_VECTORS = {
    "gas": "gas|inhal",
    "vapour": "vapou?r",
    "injected": "inject|bite|sting",
    "consumed": "consum|ingest",
    "contact": "contact",
}


def read(text: str, reading: Reading) -> Json | None:
    capitals = text.isupper()
    labels = [match for match in _LABEL.finditer(text) if _is_label(match, capitals)]
    if "exposure" not in map(_field, labels):
        return None
    heading = read_heading(text[: labels[0].start()])
    block = _Block(reading)
    prose = heading.prose
    for label, following in zip(labels, [*labels[1:], None], strict=True):
        body = text[label.end() : following.start() if following else None].strip()
        value, *rest = re.split(r"\n(?![a-z(])", body, maxsplit=1)
        if not block.read(_field(label), trimmed(value).removesuffix(".")):
            reading.leave(f"{label[1]}: {value}")
        prose += rest
    for sentence in sentences("\n".join(prose)):
        reading.describe(sentence)
    name = block.fields.pop("name", heading.name)
    return reading.entry("recovery", name, **block.finished(name, heading.traits))


def _field(label: re.Match[str]) -> str:
    return _LABELS.get(" ".join(label[1].lower().split()), "special")


def _is_label(match: re.Match[str], all_capitals: bool) -> bool:
    """`4 damage` is a value: a label has a colon, starts a line, or is shouted before its value."""
    before = match.string[max(0, match.start() - 2) : match.start()]
    opens = not before or before.endswith(("\n", "; "))
    shouted = match[1].isupper() and not all_capitals
    return bool(match[2] or opens or shouted)


class _Block:
    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.fields: Json = {}

    def read(self, name: str, value: str) -> bool:
        """Whether all of the value was understood."""
        if _NONE.fullmatch(value):
            return True
        if name in self.fields:
            return False
        match name:
            case "exposure" | "recovery" | "target" | "damage":
                return self._number(name, value)
            case "interval" | "lasts":
                return self._time(name, value)
            case "conditions":
                self.fields[name] = list(dict.fromkeys(self._conditions(value)))
            case "vectors":
                self.fields[name] = _vectors(value)
                words = re.findall(r"\b(?!(?:or|and)\b)\w+", value.lower())
                return all(map(_vectors, words))
            case "kind" if value.lower() in KINDS and value.lower() != "curse":
                self.fields[name] = value.lower()
            case "name":
                self.fields[name] = value
            case _:
                return False
        return True

    def _number(self, name: str, value: str) -> bool:
        if not (match := _NUMBER.search(value)):
            return False
        ranged = match[2] and name in ("recovery", "damage") and int(match[1]) < int(match[2])
        self.fields[name] = f"{int(match[1])}..{int(match[2])}" if ranged else int(match[1])
        rest = _LINKING.sub("", value[: match.start()] + " " + value[match.end() :])
        return not rest and bool(ranged or not match[2])

    def _time(self, name: str, value: str) -> bool:
        value = _ADVERBS.get(value.lower(), value)
        if name == "lasts" and (match := _LESS_STATS.match(value)):
            stats = re.findall(r"\w+", match[2].lower())
            self.fields[name] = f"{' - '.join([match[1], *stats])} {match[3].lower()}"
        elif (match := _EVERY.match(value)) and (time := terms.time(match[1] or f"1 {match[2]}")):
            self.fields[name] = time
        else:
            return False
        return match.end() == len(value)

    def _conditions(self, value: str) -> list[str]:
        found = []
        for item in filter(None, map(trimmed, re.split(r"[,;/&]|\band\b", value, flags=re.I))):
            if condition := self._condition(item):
                found.append(condition)
            else:
                self.reading.leave(item)
        return found

    def _condition(self, item: str) -> str | None:
        """`Sick (grave)`, `grave sick` and `gravely sick` are all one."""
        if plain := self.reading.conditions.named(item):
            value = re.search(r"[0-9]{1,9}", item)
            if not value:
                return plain.id
            return f"{plain.id}:{int(value[0])}" if int(value[0]) in plain.grades else None
        words = re.findall(r"\w+", item.lower())
        for grade, name in ((words[:1], words[1:]), (words[-1:], words[:-1])):
            condition = self.reading.conditions.named(" ".join(name))
            if condition and (word := "".join(grade).removesuffix("ly")) in condition.grades:
                return f"{condition.id}:{word}"
        return None

    def finished(self, name: str, traits: list[str]) -> Json:
        fields, remarks = self.fields, self.reading.remarks
        if "exposure" not in fields:
            raise NoEntry("EXPOSURE ROLL needs a difficulty, such as 14.")
        rolls = {"interval": "INTERVAL", "recovery": "RECOVERY ROLL", "target": "RECOVERY TARGET"}
        missing = [label for field, label in rolls.items() if field not in fields]
        if missing and {"recovery", "target"} & fields.keys():
            raise NoEntry(f"It has recovery rolls, so it also needs {' and '.join(missing)}.")
        kind = fields.pop("kind", None) or next((k for k in KINDS if k in traits), None)
        if not kind or kind == "curse":
            kind = self._likely_kind(name or self.reading.hints.name, bool(missing))
            remarks.append(f"Nothing gives its kind, so it was taken as '{kind}'.")
        if fields.get("damage") == 0:
            del fields["damage"]

        special = []
        if not missing:
            unused = ["lasts"]
            if any(isinstance(fields.get(field), str) for field in ("recovery", "damage")):
                special = ["worsens"]
                remarks.append("A range was read as worsening by 1 each interval.")
        elif "lasts" in fields:
            unused, special = ["interval", "damage"], [] if kind == "drug" else ["immediate"]
        elif kind == "drug":
            raise NoEntry("A drug needs a DURATION, such as '8 - Stamina hours'.")
        else:
            unused, special = ["interval"], ["per-dose"]
            remarks.append("It has no recovery roll, so each failed dose acts at once.")
        for field in unused:
            if field in fields:
                self.reading.leave(f"{field.replace('lasts', 'duration')}: {fields.pop(field)}")
        vectors = fields.pop("vectors", None) or _vectors(" ".join(traits))
        if not vectors and kind == "venom":
            vectors = ["injected"]
            remarks.append("Nothing says how it is delivered. As a venom, it is injected.")
        access = next((word for word in ("common", "rare", "restricted") if word in traits), None)
        return {"kind": kind, "vectors": vectors, "access": access, **fields, "special": special}

    def _likely_kind(self, name: str, no_recovery: bool) -> str:
        held = {text.partition(":")[0] for text in self.fields.get("conditions", ())}
        if "venom" in name.lower():
            return "venom"
        if (named := kind_in(name)) in ("poison", "disease"):
            return named
        if no_recovery and "lasts" in self.fields and "unconscious" not in held:
            return "drug"
        return "disease" if "sick" in held and "poisoned" not in held else "poison"


def _vectors(text: str) -> list[str]:
    return [name for name, stems in _VECTORS.items() if re.search(rf"\b(?:{stems})", text, re.I)]
