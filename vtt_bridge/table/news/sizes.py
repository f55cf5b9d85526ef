"""Refuses a command that would make a view too large to send. One view can't be split."""

from msgspec import json

from vtt_bridge.errors import Json, Refusal
from vtt_bridge.table.draft import Draft
from vtt_bridge.table.news import secrecy
from vtt_bridge.table.news.looks import looks
from vtt_bridge.table.news.messages import MAX_VIEW, encoded
from vtt_bridge.table.state import GM


def check(draft: Draft, updates: list[Json]) -> None:
    """Takes the GM's updates, whose views are the largest. What shrinks a view is let through."""
    for update in updates:
        for view in update["tokens"]:
            if len(view) > MAX_VIEW:
                (old,) = looks(draft.before, draft.catalog_before, json.decode(view)["id"], [GM])
                _refuse_growth("A token and all that it has", len(old or b""), len(view))
        if "table" in update and (size := len(encoded(update["table"]))) > MAX_VIEW:
            old = encoded(secrecy.see_table(GM, draft.before, draft.catalog_before))
            _refuse_growth("A table's clouds, requests and order of turns", len(old), size)


def _refuse_growth(what: str, before: int, after: int) -> None:
    if after > before:
        raise Refusal("limit", f"{what} can take at most {MAX_VIEW:,} bytes to describe.")
