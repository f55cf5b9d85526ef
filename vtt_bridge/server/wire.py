"""JSON for python-socketio, which takes any module with these two functions."""

import json
from typing import Any

import msgspec


def dumps(value: Any, **_: Any) -> str:
    return msgspec.json.encode(value).decode()


def _number(text: str) -> int | float:
    # To JSON Schema, 2.0 is a whole number. The rules must get it as one.
    number = float(text)
    return int(number) if number.is_integer() else number


# The standard parser lets NaN and broken text through, so the schema can refuse them with a reply.
loads = json.JSONDecoder(parse_float=_number).decode
