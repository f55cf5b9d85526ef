"""Makes ids for new entries."""

import json
import re
import unicodedata
from collections.abc import Container
from hashlib import blake2b
from itertools import chain, count

from vtt_bridge.errors import Json

MAX_SLUG = 60  # An id has room for this, a rule set and an ending.


def slug(name: str) -> str:
    """A name as part of an id. It is empty for a name in another script."""
    letters = unicodedata.normalize("NFKD", name.lower()).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", letters.replace("'", "")))[:MAX_SLUG].strip("-")


def free_id(wanted: str, taken: Container[str]) -> str:
    ids = chain([wanted], (f"{wanted}-{number}" for number in count(2)))
    return next(name for name in ids if name not in taken)


def own_id(entry: Json) -> str:
    """Many creatures have a venom of one name, each with its own numbers."""
    digest = blake2b(json.dumps(entry, sort_keys=True).encode(), digest_size=3).hexdigest()
    return f"{entry['id']}-own-{digest}"
