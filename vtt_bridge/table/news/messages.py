"""Keeps every message under the socket's limit of 1 MB."""

from collections.abc import Iterable, Iterator

import msgspec
from msgspec import Raw

# The rest is room for a message's other fields: the table's view, or the catalog's glossary.
BUDGET = 500_000
MAX_VIEW = 200_000  # of one token, or of the table itself

_encoder = msgspec.json.Encoder()


def encoded(value: object) -> Raw:
    """JSON that can be measured, compared and sent to many viewers without more work."""
    return Raw(_encoder.encode(value))


def pages(items: Iterable[Raw]) -> Iterator[list[Raw]]:
    """At least one page, which may be empty."""
    page: list[Raw] = []
    size = 0
    for item in items:
        if page and size + len(item) > BUDGET:
            yield page
            page, size = [], 0
        page.append(item)
        size += len(item) + 1
    yield page
