"""The right answers, taken from Foundry's markup. Nothing here comes from the importer."""

import re
from typing import Any, NamedTuple

# Pathfinder's own list, so that one which the catalog lacks counts against the importer.
CONDITIONS = (
    "blinded|broken|clumsy|concealed|confused|controlled|dazzled|deafened|doomed|drained|dying"
    "|encumbered|enfeebled|fascinated|fatigued|fleeing|frightened|grabbed|hidden|immobilized"
    "|invisible|off-guard|paralyzed|petrified|prone|quickened|restrained|sickened|slowed|stunned"
    "|stupefied|unconscious|undetected|wounded"
)
VALUED = (
    *("clumsy", "doomed", "drained", "dying", "enfeebled", "frightened", "sickened", "slowed"),
    *("stunned", "stupefied", "wounded"),
)
TYPES = "acid|bleed|cold|electricity|fire|mental|poison|sonic|spirit|vitality|void"
TIME = r"(\d+(?:d\d+)?) (round|minute|hour|day|week|month|year)s?"
DAMAGE = r"@Damage\[((?:[^\[\]]|\[[^\]]*\])*)\](?:\{([^}]*)\})?"
LINK = r"@UUID\[Compendium\.pf2e\.conditionitems\.Item\.([^\]]+)\](?:\{([^}]*)\})?"
ROLL = r"\[\[/\w+ ([^\]#]*?) ?(?:#[^\]]*)?\]\](?:\{([^}]*)\})?"


class Stage(NamedTuple):
    damage: list[tuple[str, str, bool]]
    conditions: list[str]
    duration: str | None


class Answer(NamedTuple):
    fields: dict[str, Any]  # those of dc, save, onset and max_duration that it gives
    stages: list[Stage]
    simple: bool  # Its stages hold only damage, conditions and a duration.


def answer(html: str) -> Answer:
    html = re.sub(ROLL, lambda roll: roll[2] or roll[1], html)
    found = re.findall(r"<strong>Stage \d+ ?</strong>(.*?)(?=</p>|<strong>Stage)", html, re.S)
    stages = [_stage(text) for text in found]
    head = html.partition("<strong>Stage 1")[0]
    fields: dict[str, Any] = {}
    for line in re.findall(r"Saving Throw ?</strong>(.*?)(?:</p>|<strong>)", head, re.S)[-1:]:
        if dc := re.search(r"(?:dc:|DC )(\d+)", line):
            fields["dc"] = int(dc[1])
        if save := re.search("fortitude|reflex|will", line.lower()):
            fields["save"] = save[0]
    for name, label in (("onset", "Onset"), ("max_duration", "Maximum Duration")):
        for number, unit in re.findall(rf"{label} ?</strong> ?{TIME}", head)[-1:]:
            fields[name] = _time(number, unit)
    simple = bool(stages) and all(plain for _, plain in stages)
    return Answer(fields, [stage for stage, _ in stages], simple)


def _time(number: str, unit: str) -> str:
    return f"{number} {unit}{'' if number == '1' else 's'}"


def _stage(text: str) -> tuple[Stage, bool]:
    damage, conditions, duration = [], [], None
    if match := re.search(rf"\({TIME}\)[ .;,]*$", text):
        duration, text = _time(match[1], match[2]), text[: match.start()]
    for formula, _ in re.findall(DAMAGE, text):
        for dice, listed in re.findall(r"\(?([\dd+ -]+)\)?\[([\w,]+)\]", formula):
            types = listed.split(",")
            kind = next((name for name in types if name != "persistent"), "untyped")
            damage.append((dice.replace(" ", ""), kind, "persistent" in types or kind == "bleed"))
    text = re.sub(DAMAGE, " ", text)
    # Foundry marks up only the first mention of each, so later ones are in words.
    text = re.sub(LINK, lambda link: link[2] or link[1], text).lower()
    written = rf"(\d+d\d+(?:\+\d+)?) (persistent )?({TYPES})"
    for dice, persistent, kind in re.findall(written, text):
        damage.append((dice, kind, bool(persistent) or kind == "bleed"))
    named = rf"\b({CONDITIONS})\b(?: (\d)\b)?"
    for name, value in re.findall(named, text):
        conditions.append(f"{name}:{value}" if value and name in VALUED else name)
    rest = re.sub(rf"{written}|{named}|\b(?:damage|and|plus)\b|[\s,.;]", "", text)
    return Stage(sorted(damage), sorted(conditions), duration), not rest
