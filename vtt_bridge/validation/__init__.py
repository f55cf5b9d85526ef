"""Checks data against schemas/, and says what is wrong in plain words.

jsonschema-rs passes valid data in microseconds. jsonschema is slow, but its errors carry the part
of the schema that failed, so it is loaded only to explain a fault.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING, Any

import jsonschema_rs
import msgspec

from vtt_bridge.errors import Json, Place, Refusal
from vtt_bridge.validation.explain import explain
from vtt_bridge.validation.files import BASE, base_of, documents

__all__ = ["BASE", "Schema", "documents", "entry_schema", "schema"]

if TYPE_CHECKING:
    from jsonschema.protocols import Validator

MAX_EXPLAINED = 30_000  # characters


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
                yield from explain(found)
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
        parts = base_of(self.content), self.content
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
