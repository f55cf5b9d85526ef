"""The files of schemas/."""

import json
from functools import cache

from vtt_bridge.errors import Json
from vtt_bridge.paths import SCHEMAS

# Never fetched: it only gives the files' relative references something to be relative to.
BASE = "https://vtt-bridge.invalid/"


@cache
def documents() -> dict[str, Json]:
    return {
        BASE + path.relative_to(SCHEMAS).as_posix(): json.loads(path.read_bytes())
        for path in SCHEMAS.rglob("*.json")
    }


def base_of(node: Json) -> Json:
    """A rule set's entry also has the fields of the schema that it refers to."""
    return documents().get(BASE + node.get("$ref", "").removeprefix("../"), {})
