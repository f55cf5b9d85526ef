"""Puts what jsonschema finds into an author's words."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from vtt_bridge.errors import Json, Refusal, did_you_mean, nearest, quoted
from vtt_bridge.validation.files import base_of

if TYPE_CHECKING:
    from jsonschema import ValidationError

TYPES = {
    "object": "an object",
    "array": "a list",
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "null": "nothing",
}
BOUNDS = {
    "minimum": "at least {}",
    "maximum": "at most {}",
    "multipleOf": "a multiple of {}",
    "const": "this to be true or left out",
    "minLength": "text of length {} or more",
    "maxLength": "text of length {} or less",
}
SIZES = {
    "minItems": "at least",
    "minProperties": "at least",
    "maxItems": "at most",
    "maxProperties": "at most",
}
# What people call a field, where no spelling would lead them to it.
SYNONYMS = {
    "description": ("meaning", "flavour"),
    "difficulty": ("dc", "exposure"),
    "duration": ("max_duration", "lasts"),
    "dc": ("exposure", "difficulty"),
    "entry": ("affliction",),
    "hp": ("health",),
    "save": ("dc", "exposure"),
    "type": ("kind",),
}


def explain(error: "ValidationError") -> Iterator[Refusal]:
    if error.validator in ("additionalProperties", "unevaluatedProperties"):
        yield from _unknown_fields(error)
    else:
        yield _fault(error)


def _fault(error: "ValidationError") -> Refusal:
    rule: Any = error.validator_value
    node: Any = error.schema
    value: Any = error.instance
    place = tuple(error.absolute_path)

    def fault(reason: str, *field: str) -> Refusal:
        return Refusal("invalid", reason, *place, *field)

    def expected(what: str, hint: str = "") -> Refusal:
        return fault(f"Expected {what}, but got {_as_written(value)}.{hint}")

    match error.validator:
        case "required":
            missing = next(name for name in rule if repr(name) in error.message)
            typo = next((n for n in _strangers(node, value) if _meant(n, [missing])), None)
            hint = f" Is {quoted(typo)} meant for it?" if typo else ""
            return fault(f"This field is required.{hint}", missing)
        case "dependentRequired":
            given, missing = next(
                (given, name)
                for given in rule.keys() & value.keys()
                for name in rule[given]
                if name not in value
            )
            return fault(f"This field is required along with {quoted(given)}.", missing)
        case "oneOf" if all("required" in choice for choice in rule):
            choices = ", ".join(choice["required"][0] for choice in rule)
            return fault(f"Expected exactly one of these fields: {choices}.")
        case "type":
            names = [rule] if isinstance(rule, str) else rule
            return expected(" or ".join(TYPES[name] for name in names), _shape(node, value))
        case "enum":
            names = list(map(str, rule))
            return expected(f"one of {', '.join(names)}", did_you_mean(str(value), names))
        case "pattern":
            what = node.get("description", f"text that matches {rule}")
            return expected(what, _respelt(value, rule))
        case "oneOf" | "anyOf" if "description" in node:
            return expected(node["description"])
        case "uniqueItems":
            return fault("Expected no item to be listed twice.")
        case str(keyword) if keyword in BOUNDS:
            return expected(BOUNDS[keyword].format(rule))
        case str(keyword) if keyword in SIZES:
            return fault(f"Expected {SIZES[keyword]} {rule} items, but got {len(value)}.")
    return fault(error.message[:200])


def _as_written(value: object) -> str:
    if value is None:
        return "nothing"
    return str(value).lower() if isinstance(value, bool) else quoted(value)


def _shape(node: Json, value: Any) -> str:
    """A hint for a value of the wrong type."""
    if node["type"] == "array" and isinstance(value, str):
        return f" A list goes in square brackets.{_outline(node.get('items', {}), 'Each item has')}"
    if node.get("format") == "condition" and isinstance(value, dict) and len(value) == 1:
        ((name, grade),) = value.items()
        return f" Write it as {quoted(f'{name}:{grade}')}."
    if isinstance(value, str) and value.isascii() and value.isdecimal():
        return " A number takes no quotes."
    return _outline(node, "It has")


def _outline(node: Json, opening: str) -> str:
    fields = _fields(node)
    return f" {opening} the fields {', '.join(fields)}." if fields else ""


def _respelt(text: str, pattern: str) -> str:
    """`enfeebled 1`, `sick (grave)`, `bog legs` and `12-14` are each a mark away from right."""
    graded = re.sub(r" \(?(\d+|(?<=\()\w+)\)?$", r":\1", text[:100])
    for guess in (re.sub("[ _]", "-", graded), text.replace(" ", "-"), text.replace("-", "..")):
        if re.search(pattern, guess):
            return f" Did you mean {quoted(guess)}?"
    return ""


def _unknown_fields(error: "ValidationError") -> Iterator[Refusal]:
    node: Any = error.schema
    fields = _fields(node)
    for stranger in _strangers(node, error.instance):
        meant = _meant(stranger, fields)
        hint = f"Did you mean {quoted(meant)}?" if meant else f"The fields are {', '.join(fields)}."
        name = quoted(stranger).strip("'")
        yield Refusal("invalid", f"There is no such field. {hint}", *error.absolute_path, name)


def _meant(stranger: str, fields: list[str]) -> str | None:
    synonyms = (name for name in SYNONYMS.get(stranger, ()) if name in fields)
    return next(synonyms, None) or nearest(stranger, fields)


def _fields(node: Json) -> list[str]:
    return list(base_of(node).get("properties", {}) | node.get("properties", {}))


def _strangers(node: Json, value: Any) -> list[str]:
    fields = _fields(node)
    return [str(name) for name in value if name not in fields]
