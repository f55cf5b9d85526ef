"""JSON for python-socketio, which takes any module with `dumps` and `loads`."""

import json
import math
import re
from typing import Any

import msgspec
import socketio

from vtt_bridge.errors import Refusal

MAX_BYTES = 1_000_000
MAX_DEPTH = 32
MAX_NUMBER = 2**53 - 1  # the largest whole number that JavaScript holds exactly
# A message that is somewhat too long is read to its end, so that it can be refused with a reply.
HANG_UP_AT = 4 * MAX_BYTES

_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_SQUARE = bytes.maketrans(b"{}", b"[]")
_NO_BRACKET = bytes(set(range(256)) - set(b"[]{}"))


class PastLimit(ValueError):
    pass


def dumps(value: Any, **_: Any) -> str:
    return msgspec.json.encode(value).decode()


def _number(text: str) -> int | float:
    number = float(text)
    if MAX_NUMBER < abs(number) < math.inf:
        raise PastLimit(f"A number can be at most {MAX_NUMBER:,}.")
    # To JSON Schema, 2.0 is a whole number. The rules must get it as one.
    return int(number) if number.is_integer() else number


# The standard parser lets NaN and broken text through, so the schema can refuse them by field.
_decode = json.JSONDecoder(parse_float=_number, parse_int=_number).decode


def _too_deep(data: bytes) -> bool:
    if data.count(b"[") + data.count(b"{") <= MAX_DEPTH:
        return False
    brackets = _STRING.sub(b"", data).translate(_SQUARE, _NO_BRACKET)
    for _ in range(MAX_DEPTH):  # Each pass takes off the innermost level.
        brackets = brackets.replace(b"[]", b"")
    return b"[]" in brackets or len(brackets) > MAX_DEPTH


def loads(text: str) -> Any:
    data = text.encode(errors="replace")
    if len(data) > MAX_BYTES:
        raise PastLimit(f"A message can be at most {MAX_BYTES:,} bytes.")
    if _too_deep(data):
        raise PastLimit(f"A message can be nested at most {MAX_DEPTH} deep.")
    return _decode(text)


class Packet(socketio.packet.Packet):  # type: ignore[misc]
    """An event that can't be read would get no reply. It goes on as a refusal instead."""

    def decode(self, encoded_packet: str) -> Any:
        try:
            attachments = super().decode(encoded_packet)
        except PastLimit as error:
            attachments, self.data = 0, [Refusal("limit", str(error))]
        except json.JSONDecodeError as error:
            attachments, self.data = 0, [Refusal("invalid", f"That is not JSON: {error}.")]
        named = isinstance(self.data, list) and self.data
        if self.packet_type == socketio.packet.EVENT and not named:
            self.data = [Refusal("invalid", "Expected an event's name and one object.")]
        return attachments
