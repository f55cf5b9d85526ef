"""YAML or JSON as people write it, read without YAML's traps."""

import json
import re
from typing import Any

import yaml

from vtt_bridge.errors import Place, quoted

MAX_DEPTH = 20
# Prose keeps its capitals. Everything else is an id, a keyword or a formula.
PROSE = ("name", "aliases", "flavour", "meaning", "note", "notes")

# Scalars are read as JSON reads them, so that `no` is a word and `1:30` is not ninety.
_CONSTANTS = {"true": True, "false": False, "null": None, "~": None, "": None}
_NUMBER = re.compile(r"[-+]?[0-9]{1,15}(\.[0-9]+)?")
# What a word processor makes of quotes and of a minus sign.
_CURLY = re.compile("[“„]([^“”]*)[”“]|‘([^‘’]*)’")
_DASHES = str.maketrans("\N{MINUS SIGN}\N{EN DASH}", "--")
# JSON writes an emoji as two escapes, which YAML refuses.
_PAIR = re.compile(rb"\\\\|(\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2})", re.IGNORECASE)

_SLIPS = {
    r"^ *\t": "Indent with spaces, and not with tabs.",
    r"^```": "Leave out the lines of backticks.",
    r"^\s*//": "A comment begins with #.",
    "(^ *|:)\N{NO-BREAK SPACE}": "There is a no-break space here, where a plain one must be.",
}

_SEQUENCE = yaml.SequenceStartEvent
_ENDS = (yaml.SequenceEndEvent, yaml.MappingEndEvent)


class Unreadable(Exception):
    def __init__(self, line: int, reason: str) -> None:
        self.line, self.reason = line, reason


def _tidy(text: str) -> str:
    text = " ".join(text.lower().split())
    return text if text.isascii() else text.translate(_DASHES)


def tidied(value: Any, prose: bool = False, depth: int = 0) -> Any:
    """Data that did not come as text, made to read as if it had."""
    if depth > MAX_DEPTH:
        raise Unreadable(1, f"It nests over {MAX_DEPTH} deep.")
    if isinstance(value, dict):
        return {_tidy(k): tidied(v, _tidy(k) in PROSE, depth + 1) for k, v in value.items()}
    if isinstance(value, list):
        return [tidied(item, prose, depth + 1) for item in value]
    if isinstance(value, str):
        return value.strip() if prose else _tidy(value)
    if prose and type(value) in (int, float):
        return str(value)
    return value


def _scalar(event: Any, prose: bool) -> Any:
    text = event.value
    if not event.style:
        word = _tidy(text)
        if word in _CONSTANTS:
            return _CONSTANTS[word]
        if _NUMBER.fullmatch(word) and not prose:
            number = float(word)
            return int(number) if number.is_integer() else number
        if not (curly := _CURLY.fullmatch(text)):
            return text.strip() if prose else word
        text = curly[1] or curly[2] or ""
    return text.strip() if prose else _tidy(text)


def needs_quotes(text: str) -> bool:
    """Whether it would be read as something else without them."""
    word = _tidy(text)
    return bool(word in _CONSTANTS or _NUMBER.fullmatch(word) or _CURLY.fullmatch(text))


class Text:
    """One pass over the parser's events, which is three times as quick as `yaml.load`."""

    def __init__(self, content: bytes) -> None:
        self.data: Any = None
        self.repeats: list[Unreadable] = []  # keys given twice, which hide no other fault
        self._lines: dict[int, dict[str | int, int]] = {}  # by list or mapping, then by key
        content = _PAIR.sub(
            lambda m: json.loads(b'"%s"' % m[1]).encode() if m[1] else m[0], content
        )
        # The parser knows its own encodings and byte order marks.
        self._parser: Any = yaml.CSafeLoader(content)
        try:
            self._read()
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            reason = f"This is not valid YAML: {error.problem}.{_advice(error, content, line)}"
            raise Unreadable(line, reason) from None
        except yaml.reader.ReaderError as error:
            reason = f"Can't read this as text ({error.reason}). Save the file as UTF-8."
            raise Unreadable(content.count(b"\n", 0, error.position) + 1, reason) from None
        finally:
            del self._parser

    @classmethod
    def strict(cls, written: str) -> "Text":
        """A key that is given twice makes it unreadable."""
        text = cls(written.encode())
        if text.repeats:
            raise text.repeats[0]
        return text

    def _read(self) -> None:
        self._parser.get_event()
        while isinstance(start := self._parser.get_event(), yaml.DocumentStartEvent):
            data = self._value(self._parser.get_event(), False, 0)
            if data is not None and self.data is not None:
                raise _at(start, "Expected one document, but '---' begins another.")
            self.data = self.data if data is None else data
            self._parser.get_event()

    def _value(self, event: Any, prose: bool, depth: int) -> Any:
        kind = type(event)
        # Aliases and deep nesting let a few bytes stand for gigabytes.
        if kind is yaml.AliasEvent:
            raise _at(event, "A YAML alias (*name) is not allowed. An entry can use 'extends'.")
        if event.tag:
            raise _at(event, "A YAML tag (!name) is not allowed. Put the text in quotes.")
        if kind is yaml.ScalarEvent:
            return _scalar(event, prose)
        if depth >= MAX_DEPTH:
            raise _at(event, f"It nests over {MAX_DEPTH} deep.")
        found: Any = [] if kind is _SEQUENCE else {}
        lines = self._lines[id(found)] = {}
        next_event: Any = self._parser.get_event
        while type(event := next_event()) not in _ENDS:
            if kind is _SEQUENCE:
                lines[len(found)] = event.start_mark.line
                found.append(self._value(event, prose, depth + 1))
                continue
            if not hasattr(event, "value"):
                raise _at(event, "Expected a field's name, which is one word.")
            key = _tidy(event.value).strip("“”‘’")
            if key in found:
                self.repeats.append(_at(event, f"{quoted(key)} is given twice."))
            lines[key] = event.start_mark.line
            found[key] = self._value(next_event(), key in PROSE, depth + 1)
        return found

    def line(self, place: Place) -> int:
        """The line of a field, or of the nearest thing around it that is there."""
        value, line = self.data, 0
        for step in place:
            if not isinstance(value, dict | list) or step not in self._lines[id(value)]:
                break
            line, value = self._lines[id(value)][step], value[step]  # type: ignore[index]
        return line + 1


def _at(event: Any, reason: str) -> Unreadable:
    return Unreadable(event.start_mark.line + 1, reason)


def _advice(error: yaml.MarkedYAMLError, content: bytes, line: int) -> str:
    """The parser speaks of tokens and contexts. These are the slips behind most of its errors."""
    problem = error.problem or ""
    nearby = b"\n".join(content.splitlines()[max(0, line - 3) : line]).decode(errors="replace")
    for pattern, advice in _SLIPS.items():
        if re.search(pattern, nearby, re.MULTILINE):
            return f" {advice}"
    if "mapping values" in problem:
        return " Check the indentation, and put text that has a colon in quotes."
    mark: Any = error.context_mark
    began = mark.line + 1 if mark else line
    if "flow" in f"{error.context}" or "quoted" in f"{error.context}":
        comma = ", and is there a comma between items" if "','" in problem else ""
        return f" Is the bracket or quote on line {began} closed{comma}?"
    if "expected ':'" in problem:
        return f" On line {began}, a colon and a space go after the field."
    return " Check the indentation." if "did not find expected" in problem else ""
