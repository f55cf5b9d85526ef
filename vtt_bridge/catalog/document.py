"""A YAML or JSON file that a person wrote, read without YAML's traps."""

import re
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from vtt_bridge.errors import Place, Problem, Refusal, quoted

MAX_BYTES = 10_000_000
MAX_DEPTH = 20
# Prose keeps its capitals. Everything else is an id, a keyword or a formula.
PROSE = ("name", "aliases", "flavour", "meaning", "notes")


class _Loader(yaml.CSafeLoader):
    """Reads scalars as JSON does, so that `no` is a word and `1:30` is not ninety."""

    yaml_implicit_resolvers: dict[Any, Any] = {}
    yaml_constructors = {
        tag: constructor
        for tag, constructor in yaml.CSafeLoader.yaml_constructors.items()
        if tag is None or tag.endswith((":null", ":bool", ":str", ":seq", ":map"))
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        mapping = {}
        for key_node, value_node in node.value:
            key = _tidy(str(key_node.value))
            if key in mapping or not isinstance(key_node, yaml.ScalarNode):
                problem = f"{quoted(key)} is given twice" if key in mapping else "a key is one word"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=key_node.start_mark)
            mapping[key] = self.construct_object(value_node, deep=True)
        return mapping


def _number(loader: _Loader, node: yaml.ScalarNode) -> int | float:
    number = float(node.value)
    return int(number) if number.is_integer() else number


for _tag, _pattern in {
    "tag:yaml.org,2002:bool": r"(?i)(true|false)$",
    "tag:yaml.org,2002:null": r"(?i)(null|~|)$",
    "!number": r"[-+]?\d{1,15}(\.\d+)?$",
}.items():
    _Loader.add_implicit_resolver(_tag, re.compile(_pattern), None)
_Loader.add_constructor("!number", _number)


def _tidy(text: str) -> str:
    return " ".join(text.lower().split())


def _tidied(value: Any, prose: bool = False) -> Any:
    if isinstance(value, dict):
        return {key: _tidied(item, key in PROSE) for key, item in value.items()}
    if isinstance(value, list):
        return [_tidied(item, prose) for item in value]
    if isinstance(value, str):
        return value.strip() if prose else _tidy(value)
    return value


class Document:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            if path.stat().st_size > MAX_BYTES:
                raise Problem(f"{path}:1: A file can be at most {MAX_BYTES:,} bytes.")
            self._bytes = path.read_bytes()  # The parser knows its own encodings and BOMs.
            self._check_shape()
            self.data = _tidied(yaml.load(self._bytes, _Loader))
        except OSError as error:
            raise Problem(f"{path}: {error.strerror}.") from None
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            raise Problem(f"{path}:{line}: This is not valid YAML: {error.problem}.") from None
        except yaml.reader.ReaderError as error:
            line = self._bytes.count(b"\n", 0, error.position) + 1
            reason = f"Can't read this as text ({error.reason}). Save the file as UTF-8."
            raise Problem(f"{path}:{line}: {reason}") from None

    def _check_shape(self) -> None:
        """Aliases and deep nesting let a few bytes stand for gigabytes."""
        depth = 0
        for event in yaml.parse(self._bytes, _Loader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH or isinstance(event, yaml.AliasEvent):
                problem = (
                    f"it nests over {MAX_DEPTH} deep" if depth > MAX_DEPTH else "it has an alias"
                )
                mark: Any = event.start_mark
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=mark)

    @cached_property
    def _root(self) -> Any:
        return yaml.compose(self._bytes, _Loader)

    def where(self, place: Place) -> str:
        """`file:line` for a field, or for the nearest thing around it that is there."""
        node, line = self._root, 0
        for step in place:
            if isinstance(node, yaml.SequenceNode) and isinstance(step, int):
                marked = node = node.value[step]
            elif isinstance(node, yaml.MappingNode):
                found = [pair for pair in node.value if _tidy(pair[0].value) == step]
                if not found:
                    break
                marked, node = found[0]
            else:
                break
            line = marked.start_mark.line
        return f"{self.path}:{line + 1}"

    def fault(self, refusal: Refusal, *within: str | int) -> str:
        """The line says which item it is, so the message names only the field."""
        place = (*within, *refusal.place)
        field = next((f"{step}: " for step in reversed(place) if isinstance(step, str)), "")
        return f"{self.where(place)}: {field}{refusal.reason}"
