"""Turns a finished draft into each viewer's updates."""

from collections.abc import Generator
from dataclasses import dataclass

from msgspec import Raw, Struct, json, structs

from vtt_bridge.errors import Json
from vtt_bridge.table.draft import Draft
from vtt_bridge.table.news import secrecy
from vtt_bridge.table.news.digest import LINES_IN_FULL
from vtt_bridge.table.news.looks import looks
from vtt_bridge.table.news.messages import encoded, pages
from vtt_bridge.table.state import GM


class News(Struct):
    """What one viewer learns from one command."""

    events: list[Raw] = []
    tokens: list[Raw] = []
    removed: list[str] = []
    still_true: list[int] = []  # earlier updates, of an amended command
    catalog: bool = False  # `catalog.list` has something new for them


@dataclass(slots=True)
class Told:
    updates: dict[str, list[Json]]  # by viewer
    seqs: dict[str, list[int]]  # by viewer: every update that tells of this command
    details: dict[str, list[bytes]]  # by token: the packed events behind the summaries


def tell(draft: Draft) -> Generator[None, None, Told]:
    """Also moves each viewer's `seq` on by the updates that they get."""
    news = {viewer: News() for viewer in draft.viewers}
    events, digest, in_full = draft.game.events, draft.digest, list(news)
    if digest and (digest.details or len(events) > LINES_IN_FULL):
        yield from digest.absorb()
        for viewer, own in news.items():
            if summaries := digest.summaries(viewer, draft.game.now):
                own.events = list(map(encoded, summaries))
                in_full.remove(viewer)
            yield
    for audience in secrecy.audiences(in_full, events) if in_full else ():
        seen = list(map(encoded, secrecy.see_events(audience[0], events)))
        for viewer in audience:
            news[viewer].events = seen
    for viewer, undone in draft.undone.items() if draft.undone else ():
        if viewer in news:
            _tell_of_undo(draft, viewer, news[viewer], sorted(undone))
    for viewer, own in news.items():
        own.catalog = _catalog_changed(draft, viewer)

    for count, token_id in enumerate(sorted(draft.touched), 1):
        _tell_of_token(draft, token_id, news)
        if count % 10 == 0:
            yield
    told = Told({}, {}, digest.details if digest else {})
    table_changed = _table_may_look_different(draft)
    for viewer, own in news.items():
        updates = _updates(draft, viewer, own, table_changed)
        if updates:
            told.updates[viewer] = updates
        if updates or own.still_true:
            told.seqs[viewer] = own.still_true + [update["seq"] for update in updates]
    return told


def _table_may_look_different(draft: Draft) -> bool:
    old, new = draft.before.header, draft.table.header
    scene = structs.replace(new.scene, time=old.scene.time, cases_begun=old.scene.cases_begun)
    same = structs.replace(new, scene=scene, logged=old.logged, undoable=old.undoable) == old
    # In a fight, hiding or removing a token changes the order that is shown.
    same = same and bool(new.undoable) == bool(old.undoable) and scene.combat is None
    return not same or draft.game.catalog is not draft.catalog_before


def _catalog_changed(draft: Draft, viewer: str) -> bool:
    if draft.game.catalog is draft.catalog_before:
        return False
    before = secrecy.see_catalog(viewer, draft.before, draft.catalog_before)
    after = secrecy.see_catalog(viewer, draft.table, draft.game.catalog)
    same = (before.conditions, before.treatments) == (after.conditions, after.treatments)
    return viewer == GM or not same


def _tell_of_undo(draft: Draft, viewer: str, news: News, seqs: list[int]) -> None:
    # Amending a roll that a player never saw must not show them that there was one.
    if draft.told_before.get(viewer) == b"".join(news.events):
        news.events, news.still_true = [], seqs
    else:
        undo = {"kind": "undo", "time": draft.game.now, "seqs": seqs}
        news.events = [encoded(undo | {"rewound": True} if draft.rewound else undo), *news.events]


def _tell_of_token(draft: Draft, token_id: str, news: dict[str, News]) -> None:
    def private_terms(view: Raw | None) -> set[tuple[str, str]]:
        return private & secrecy.terms_in(json.decode(view)) if view else set()

    private = draft.game.catalog.private
    old = looks(draft.before, draft.catalog_before, token_id, news)
    new = looks(draft.table, draft.game.catalog, token_id, news)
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
    for page in pages(news.tokens + news.events):
        seqs[viewer] = seq = seqs.get(viewer, 0) + 1
        tokens, events = page[:tokens_left], page[tokens_left:]
        tokens_left -= len(tokens)
        if updates:
            updates[-1]["more"] = True
        updates.append({"seq": seq, "time": draft.game.now, "tokens": tokens, "events": events})
    updates[-1] |= extras
    return updates
