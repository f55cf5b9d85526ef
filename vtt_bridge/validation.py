"""Checks data against schemas/, and says what is wrong in plain words.

jsonschema-rs passes valid data in microseconds. jsonschema is slow, but its errors carry the part
of the schema that failed, so it is loaded only to explain a fault.
"""

import json
from collections.abc import Callable, Iterator, Mapping
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING, Any

import jsonschema_rs
import msgspec

from vtt_bridge.errors import Json, Place, Refusal, did_you_mean, quoted
from vtt_bridge.paths import SCHEMAS

if TYPE_CHECKING:
    from jsonschema import ValidationError
    from jsonschema.protocols import Validator

# Never fetched: it only gives the files' relative references something to be relative to.
BASE = "https://vtt-bridge.invalid/"

MAX_EXPLAINED = 30_000  # characters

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
    """One file of schemas/, named by its path there, or `content` as if it were that file."""

    def __init__(self, name: str, content: Json | None = None) -> None:
        self.content = content or documents()[BASE + name.partition("#")[0]]
        self._root = content | {"$id": BASE + name} if content else {"$ref": BASE + name}
        self._fast = jsonschema_rs.Draft202012Validator(
            self._root, registry=_registry(), offline=True, mask="This"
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

    def check_message(self, data: Any) -> None:
        """As `check`, but it never takes long: a very large message gets a terser reason."""
        try:
            self._fast.validate(data)
            msgspec.json.encode(data)
        except ValueError as error:
            if len(repr(data)) > MAX_EXPLAINED:
                reason = getattr(error, "message", "Expected well-formed text")[:200]
                raise Refusal(
                    "invalid", f"{reason}.", *getattr(error, "instance_path", ())
                ) from None
            self.check(data)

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

    def format_faults(
        self, data: Any, formats: Mapping[str, Callable[[Any], object]], skip: set[Place]
    ) -> Iterator[Refusal]:
        """Run each value that has a `format` through its parser, which may refuse it."""
        from jsonschema import FormatChecker

        checker = FormatChecker(())
        for name, parse in formats.items():
            checker.checks(name, Refusal)(partial(_parses, parse))
        for error in self._explainer.evolve(format_checker=checker).iter_errors(data):
            place = tuple(error.absolute_path)
            if isinstance(error.cause, Refusal) and place not in skip:
                skip = skip | {place}
                yield Refusal(error.cause.code, error.cause.reason, *place)

    def fields(self) -> list[Json]:
        """What an author may write in it, for a reminder beside the editor."""
        parts = _base(self.content), self.content
        required = {name for part in parts for name in part.get("required", ())}
        found: dict[str, Json] = {}
        for part in parts:
            for name, node in part.get("properties", {}).items():
                field = found.setdefault(name, {"name": name, "required": name in required})
                field["description"] = node.get("description", "")
                field["choices"] = list(map(str, node.get("items", node).get("enum", ())))
        return list(found.values())


def _parses(parse: Callable[[Any], object], value: Any) -> bool:
    if type(value) in (str, int):  # Any other type is a fault already.
        parse(value)
    return True


@cache
def schema(name: str) -> Schema:
    return Schema(name)


_entry_schemas: dict[str, Schema] = {}


def entry_schema(rule_set: str, given: str | Json) -> Schema:
    """A rule set's own schema stands in entries/, so it can refer to `../entry.json`."""
    if isinstance(given, str):
        return schema(given)
    if rule_set not in _entry_schemas or _entry_schemas[rule_set].content is not given:
        _entry_schemas[rule_set] = Schema(f"entries/{rule_set}.json", given)
    return _entry_schemas[rule_set]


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
        case "oneOf" if all("required" in choice for choice in rule):
            choices = ", ".join(choice["required"][0] for choice in rule)
            return fault(f"Expected exactly one of these fields: {choices}.")
        case "type":
            names = [rule] if isinstance(rule, str) else rule
            hint = ""
            if isinstance(value, str) and names == ["array"]:
                hint = " A list goes in square brackets."
            elif isinstance(value, str) and value.isascii() and value.isdecimal():
                hint = " A number takes no quotes."
            return expected(" or ".join(TYPES[name] for name in names), hint)
        case "enum":
            names = list(map(str, rule))
            return expected(f"one of {', '.join(names)}", did_you_mean(str(value), names))
        case "pattern":
            return expected(node.get("description", f"text that matches {rule}"))
        case "oneOf" | "anyOf" if "description" in node:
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


def _base(node: Json) -> Json:
    """A rule set's entry also has the fields of the schema that it refers to."""
    return documents().get(BASE + node.get("$ref", "").removeprefix("../"), {})


def _fields(node: Json) -> list[str]:
    return list(_base(node).get("properties", {}) | node.get("properties", {}))


def _strangers(node: Json, value: Any) -> list[str]:
    fields = _fields(node)
    return [str(name) for name in value if name not in fields]
