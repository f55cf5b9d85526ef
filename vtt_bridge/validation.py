"""Checks data against schemas/, and says what is wrong in plain words.

jsonschema-rs passes valid data in microseconds. jsonschema is slow, but its errors carry the part
of the schema that failed, so it is loaded only to explain a fault.
"""

import json
from collections.abc import Iterator
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

import jsonschema_rs
import msgspec

from vtt_bridge.errors import Json, Refusal, did_you_mean, quoted
from vtt_bridge.paths import SCHEMAS

if TYPE_CHECKING:
    from jsonschema import ValidationError
    from jsonschema.protocols import Validator

# Never fetched: it only gives the files' relative references something to be relative to.
BASE = "https://vtt-bridge.invalid/"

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


@cache
def documents() -> dict[str, Json]:
    return {
        BASE + path.relative_to(SCHEMAS).as_posix(): json.loads(path.read_bytes())
        for path in SCHEMAS.rglob("*.json")
    }


@cache
def _registry() -> jsonschema_rs.Registry:
    return jsonschema_rs.Registry(documents().items())


class Schema:
    """One file of schemas/, named by its path there."""

    def __init__(self, name: str) -> None:
        self._root = {"$ref": BASE + name}
        self._fast = jsonschema_rs.Draft202012Validator(
            self._root, registry=_registry(), offline=True
        )

    @cached_property
    def _explainer(self) -> "Validator":
        from jsonschema import Draft202012Validator
        from referencing import Registry

        return Draft202012Validator(
            self._root, registry=Registry().with_contents(documents().items())
        )

    def check(self, data: Any) -> None:
        for fault in self.faults(data):
            raise fault

    def faults(self, data: Any) -> Iterator[Refusal]:
        try:
            self._fast.validate(data)
            msgspec.json.encode(data)  # Half of a UTF-16 pair passes both, and can't be stored.
        except ValueError as error:
            explained = False
            for found in self._explainer.iter_errors(data):
                explained = True
                unknown_fields = found.validator in (
                    "additionalProperties",
                    "unevaluatedProperties",
                )
                yield from _unknown_fields(found) if unknown_fields else [_explain(found)]
            if not explained:  # It is the more lenient of the two, about NaN for instance.
                place = getattr(error, "instance_path", ())
                yield Refusal("invalid", "Expected a finite number or well-formed text.", *place)


@cache
def schema(name: str) -> Schema:
    return Schema(name)


def _explain(error: "ValidationError") -> Refusal:
    rule: Any = error.validator_value
    node: Any = error.schema
    value: Any = error.instance
    place = tuple(error.absolute_path)

    def fault(reason: str, *field: str) -> Refusal:
        return Refusal("invalid", reason, *place, *field)

    def expected(what: str, hint: str = "") -> Refusal:
        return fault(f"Expected {what}, but got {quoted(value)}.{hint}")

    match error.validator:
        case "required":
            missing = next(name for name in rule if repr(name) in error.message)
            typo = next((n for n in _strangers(node, value) if did_you_mean(n, [missing])), None)
            hint = f" Is {quoted(typo)} a misspelling of it?" if typo else ""
            return fault(f"This field is required.{hint}", missing)
        case "dependentRequired":
            given, missing = next(
                (given, name)
                for given in rule.keys() & value.keys()
                for name in rule[given]
                if name not in value
            )
            return fault(f"This field is required along with {quoted(given)}.", missing)
        case "oneOf":
            choices = ", ".join(choice["required"][0] for choice in rule)
            return fault(f"Expected exactly one of these fields: {choices}.")
        case "type":
            names = [rule] if isinstance(rule, str) else rule
            return expected(" or ".join(TYPES[name] for name in names))
        case "enum":
            return expected(f"one of {', '.join(rule)}", did_you_mean(str(value), rule))
        case "pattern":
            return expected(node["description"])
        case "uniqueItems":
            return fault("Expected no item to be listed twice.")
        case str(keyword) if keyword in BOUNDS:
            return expected(BOUNDS[keyword].format(rule))
        case str(keyword) if keyword in SIZES:
            return fault(f"Expected {SIZES[keyword]} {rule} items, but got {len(value)}.")
    return fault(error.message[:200])


def _unknown_fields(error: "ValidationError") -> Iterator[Refusal]:
    node: Any = error.schema
    fields = _fields(node)
    for stranger in _strangers(node, error.instance):
        hint = did_you_mean(stranger, fields) or f" The fields are {', '.join(fields)}."
        name = quoted(stranger).strip("'")
        yield Refusal("invalid", f"There is no such field.{hint}", *error.absolute_path, name)


def _fields(node: Json) -> list[str]:
    # A rule set's entry also has the fields of the schema that it refers to.
    base = documents().get(BASE + node.get("$ref", "").removeprefix("../"), {})
    return list(base.get("properties", {}) | node.get("properties", {}))


def _strangers(node: Json, value: Any) -> list[str]:
    fields = _fields(node)
    return [str(name) for name in value if name not in fields]
