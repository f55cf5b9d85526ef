"""Foundry's links and inline rolls, spelled out as a rulebook would print them."""

import re

from vtt_bridge.catalog.importer.terms import DAMAGE_TYPE, DICE, UNIT

_INSIDE = r"(?:[^\[\]]|\[(?:[^\[\]]|\[[^\[\]]{0,60}\]){0,60}\]){0,300}"
_ENRICHER = re.compile(
    rf"(?:[@&](?P<kind>[A-Za-z]{{1,20}})\[(?P<body>{_INSIDE})\]"
    rf"|\[\[(?:/(?P<command>[a-z]{{1,12}}) )?(?P<roll>{_INSIDE})\]\])"
    r"(?:\{(?P<label>[^{}]{0,300})\})?",
    re.I,
)
_TYPED = re.compile(r"([^\[\],]{1,80})\[([a-z, -]{1,60})\]", re.I)
_DAMAGE_WORDS = re.compile(rf"{DICE}|{DAMAGE_TYPE}|persistent|damage|and|plus|[ ,]", re.I)
_SAVE = re.compile(r"\b(?:fortitude|reflex|will)\b", re.I)
_UNIT, _UNIT_NEXT = re.compile(UNIT, re.I), re.compile(f" ?{UNIT}", re.I)
_ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")


def spelled_out(text: str) -> tuple[str, list[str]]:
    """The text, and the traits of its last saving throw that has any."""
    traits: list[str] = []

    def spell(match: re.Match[str]) -> str:
        kind = (match["kind"] or match["command"] or "r").lower()
        body, label = match["body"] or match["roll"] or "", match["label"] or ""
        if kind == "check" and match["kind"]:
            listed = re.search(r"traits:([^|]*)", body, re.I)
            if listed and _SAVE.search(body):
                traits[:] = listed[1].lower().replace(" ", "").split(",")
            return _check(body, label)
        if kind == "damage" or (match["roll"] and _TYPED.search(body)):
            return _damage(body, label)
        if label:
            return label
        if kind == "save":
            return _save(body)
        if kind == "template":
            shape = body.partition("|")[0].removeprefix("type:")
            return "".join(f"{feet}-foot " for feet in re.findall(r"distance:(\d+)", body)) + shape
        if match["kind"]:  # A link ends in the name of what it leads to.
            return re.sub(r" \w+=\w+", "", body.rpartition(".")[2]).removeprefix("condition=")
        formula, _, comment = (part.strip() for part in body.partition("#"))
        unit_is_comment = _UNIT.fullmatch(comment) and not _UNIT_NEXT.match(text, match.end())
        return f"{formula} {comment}" if unit_is_comment else formula

    return _ENRICHER.sub(spell, text), traits


def _check(body: str, label: str) -> str:
    first = body.partition("|")[0]
    what = re.search(r"\btype:([\w-]+)", body, re.I)
    dc = re.search(r"\bdc: ?(\d+)(?:\||$)", body, re.I)
    if label and (not dc or dc[1] in label):
        return label
    basic = "basic " if re.search(r"\|basic(?!:false)", body, re.I) else ""
    name = (what[1] if what else first).capitalize().replace("Flat", "flat check")
    return f"{f'DC {dc[1]} ' if dc else ''}{basic}{name}"


def _save(body: str) -> str:
    """As the dnd5e system writes it: `con 13`, or `ability=con dc=13`."""
    words = re.findall(r"\w+", body.lower())
    ability = next((name for name in _ABILITIES if name in words or name[:3] in words), "")
    dc = "".join(f"DC {word} " for word in words if word.isdigit())
    return f"{dc}{ability.capitalize()}{' saving throw' * ('long' in words)}"


def _damage(body: str, label: str) -> str:
    """The formula is what Foundry rolls, so the label counts only if it says more."""
    formula = body.partition("|")[0].partition("#")[0].strip()
    if re.search(r"\d", label) and _DAMAGE_WORDS.sub("", label):
        return label
    parts = []
    for amount, types in _TYPED.findall(formula):
        persistent_first = sorted(types.lower().split(","), key=lambda kind: kind != "persistent")
        parts.append(" ".join([amount.strip(" {}()"), *persistent_first]))
    if not parts or _TYPED.sub("", formula).strip(" ,+{}()"):
        parts = [re.sub(r"\b(?:formula|type)=|\baverage(?:=\w+)?|[\[\]]", " ", formula)]
    return " and ".join(parts) + " damage" * label.lower().endswith("damage")
