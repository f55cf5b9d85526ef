"""Turns a finished draft into each viewer's updates."""

from collections import Counter, defaultdict
from collections.abc import Generator, Hashable
from dataclasses import dataclass, field

from msgspec import Raw, json

from vtt_bridge.errors import Json
from vtt_bridge.rules.catalog import Catalog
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
    still_true: list[int] = field(default_factory=list)  # earlier updates, of an amended command
    catalog: bool = False  # `catalog.list` has something new for them


@dataclass(slots=True)
class Told:
    updates: dict[str, list[Json]]  # by viewer
    seqs: dict[str, list[int]]  # by viewer: every update that tells of this command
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

    summaries = yield from _summaries(list(news), details, draft.game.now)
    for viewer, own in news.items():
        own.catalog = _catalog_changed(draft, viewer)
        own.events = summaries.get(viewer) or secrecy.see_events(viewer, events)
        if draft.undone and viewer in draft.undone.seqs:
            _tell_of_undo(draft, viewer, own, draft.undone.seqs[viewer])

    for count, token_id in enumerate(sorted(draft.touched), 1):
        _tell_of_token(draft, token_id, news)
        if count % 50 == 0:
            yield
    before, after = (
        secrecy.see_table(GM, t, draft.game.catalog) for t in (draft.before, draft.table)
    )
    changed = before != after or "combat" in after  # Hiding a combatant changes only others' view.
    updates = {viewer: _updates(draft, viewer, own, changed) for viewer, own in news.items()}
    seqs = {v: news[v].still_true + [update["seq"] for update in updates[v]] for v in news}
    return Told(
        {viewer: sent for viewer, sent in updates.items() if sent},
        {viewer: told for viewer, told in seqs.items() if told},
        details,
    )


def _catalog_changed(draft: Draft, viewer: str) -> bool:
    if draft.game.catalog is draft.catalog_before:
        return False
    before = secrecy.see_catalog(viewer, draft.before, draft.catalog_before)
    after = secrecy.see_catalog(viewer, draft.table, draft.game.catalog)
    same = (before.conditions, before.treatments) == (after.conditions, after.treatments)
    return viewer == GM or not same


def _tell_of_undo(draft: Draft, viewer: str, news: News, seqs: list[int]) -> None:
    # Amending a roll that a player never saw must not show them that there was one.
    if draft.told_before.get(viewer) == b"".join(map(encoded, news.events)):
        news.events, news.still_true = [], seqs
    else:
        news.events.insert(0, {"kind": "undo", "time": draft.game.now, "seqs": seqs})


def _summaries(
    viewers: list[str], by_token: dict[str, list[Event]], now: int
) -> Generator[None, None, dict[str, list[Json]]]:
    """For each viewer who sees too much to get it in full.

    The count is of what they see, or hidden rolls would give themselves away by tipping it. For
    the same reason the summaries go in order of id, and not of each token's first event.
    """
    summaries: dict[str, list[Json]] = defaultdict(list)
    lines: Counter[str] = Counter()
    work = 0
    for token_id, events in sorted(by_token.items()):
        for audience in secrecy.audiences(viewers, events):
            seen = secrecy.see_events(audience[0], events)
            summary = [summarise(seen, now)] if token_id and seen else seen
            for viewer in audience:
                summaries[viewer] += summary
                lines[viewer] += len(seen)
        work += len(events)
        if work > SLICE:
            work = 0
            yield
    return {viewer: own for viewer, own in summaries.items() if lines[viewer] > LINES_IN_FULL}


def _tell_of_token(draft: Draft, token_id: str, news: dict[str, News]) -> None:
    def looks(table: Table, catalog: Catalog) -> list[Raw | None]:
        token = table.tokens.get(token_id)
        if token is None:
            return [None] * len(news)
        views: dict[Hashable, Raw | None] = {}
        standings = [secrecy.standing(viewer, token) for viewer in news]
        for viewer, standing in zip(news, standings, strict=True):
            if standing not in views:
                view = secrecy.see_token(viewer, token, table, catalog)
                views[standing] = encoded(view) if view else None
        return [views[standing] for standing in standings]

    def private_terms(view: Raw | None) -> set[tuple[str, str]]:
        return private & secrecy.terms_in(json.decode(view)) if view else set()

    private = draft.game.catalog.private
    old, new = looks(draft.before, draft.catalog_before), looks(draft.table, draft.game.catalog)
    for (viewer, own), before, after in zip(news.items(), old, new, strict=True):
        if after is not None and after != before:
            own.tokens.append(after)
            if private and viewer != GM and private_terms(after) - private_terms(before):
                own.catalog = True
        elif after is None and before is not None:
            own.removed.append(token_id)


def _updates(draft: Draft, viewer: str, news: News, table_changed: bool) -> list[Json]:
    catalog, seqs = draft.game.catalog, draft.table.header.seqs
    extras: Json = {"removed": news.removed} if news.removed else {}
    if news.catalog:
        extras["catalog"] = True
    if table_changed:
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
