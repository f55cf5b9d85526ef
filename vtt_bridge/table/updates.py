"""Turns a finished draft into each viewer's updates."""

from collections import defaultdict
from collections.abc import Generator, Hashable
from dataclasses import dataclass, field

from msgspec import Raw

from vtt_bridge.errors import Json
from vtt_bridge.rules.events import Event
from vtt_bridge.table import secrecy
from vtt_bridge.table.draft import Draft
from vtt_bridge.table.messages import encoded, pages
from vtt_bridge.table.state import GM, Table
from vtt_bridge.table.summary import summarise

# A skip that shows a viewer more events than this is summarised for them.
LINES_IN_FULL = 40
SLICE = 2000  # events between chances for other tables to run


@dataclass(slots=True)
class News:
    """What one viewer learns from one command."""

    events: list[Json] = field(default_factory=list)
    tokens: list[Raw] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Told:
    updates: dict[str, list[Json]]  # by viewer
    details: dict[str, list[Event]]  # by token: the events behind the summaries


def tell(draft: Draft, summarised: bool) -> Generator[None, None, Told]:
    """Also moves each viewer's `seq` on by the updates that they get."""
    news = {viewer: News() for viewer in (GM, *draft.table.header.players)}
    events = draft.game.events
    details: dict[str, list[Event]] = defaultdict(list)
    if summarised and len(events) > LINES_IN_FULL:
        for count, event in enumerate(events, 1):
            details[event.facts.get("token", "")].append(event)
            if count % (10 * SLICE) == 0:
                yield

    for viewer, own in news.items():
        if draft.undone and viewer in draft.undone.seqs:
            seqs = draft.undone.seqs[viewer]
            own.events.append({"kind": "undo", "time": draft.game.now, "seqs": seqs})
        summaries = (yield from _summaries(viewer, details, draft.game.now)) if details else None
        own.events += summaries or secrecy.see_events(viewer, events)

    for count, token_id in enumerate(sorted(draft.touched), 1):
        _tell_of_token(draft, token_id, news)
        if count % 50 == 0:
            yield
    updates = {viewer: _updates(draft, viewer, own) for viewer, own in news.items()}
    return Told({viewer: sent for viewer, sent in updates.items() if sent}, details)


def _summaries(
    viewer: str, by_token: dict[str, list[Event]], now: int
) -> Generator[None, None, list[Json] | None]:
    """None if this viewer sees little enough to get it in full.

    The count is of what they see, or hidden rolls would give themselves away by tipping it. For
    the same reason the summaries go in order of id, and not of each token's first event.
    """
    summaries: list[Json] = []
    lines = work = 0
    for token_id in sorted(by_token):
        seen = secrecy.see_events(viewer, by_token[token_id])
        lines += len(seen)
        if not token_id:
            summaries += seen
        elif seen:
            summaries.append(summarise(seen, now))
        work += len(by_token[token_id])
        if work > SLICE:
            work = 0
            yield
    return summaries if lines > LINES_IN_FULL else None


def _tell_of_token(draft: Draft, token_id: str, news: dict[str, News]) -> None:
    def looks(table: Table) -> list[Raw | None]:
        token = table.tokens.get(token_id)
        if token is None:
            return [None] * len(news)
        views: dict[Hashable, Raw | None] = {}
        standings = [secrecy.standing(viewer, token) for viewer in news]
        for viewer, standing in zip(news, standings, strict=True):
            if standing not in views:
                view = secrecy.see_token(viewer, token, table, draft.game.catalog)
                views[standing] = encoded(view) if view else None
        return [views[standing] for standing in standings]

    for own, before, after in zip(
        news.values(), looks(draft.before), looks(draft.table), strict=True
    ):
        if after is not None and after != before:
            own.tokens.append(after)
        elif after is None and before is not None:
            own.removed.append(token_id)


def _updates(draft: Draft, viewer: str, news: News) -> list[Json]:
    catalog, seqs = draft.game.catalog, draft.table.header.seqs
    extras: Json = {"removed": news.removed} if news.removed else {}
    table = secrecy.see_table(viewer, draft.table, catalog)
    if table != secrecy.see_table(viewer, draft.before, catalog):
        extras["table"] = table
    if not (news.tokens or news.events or extras):
        return []

    updates: list[Json] = []
    tokens_left = len(news.tokens)
    for page in pages([*news.tokens, *map(encoded, news.events)]):
        seqs[viewer] = seqs.get(viewer, 0) + 1
        tokens, events = page[:tokens_left], page[tokens_left:]
        tokens_left -= len(tokens)
        updates.append(
            {"seq": seqs[viewer], "time": draft.game.now, "tokens": tokens, "events": events}
        )
    for update in updates[:-1]:
        update["more"] = True
    updates[-1].update(extras)
    return updates
