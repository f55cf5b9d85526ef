"""How a token looks to each viewer, encoded. The latest is kept, to be compared with the next."""

from collections.abc import Collection, Hashable
from typing import NamedTuple

from msgspec import Raw

from vtt_bridge.rules.catalog import Catalog
from vtt_bridge.rules.state import Token
from vtt_bridge.table.news import secrecy, views
from vtt_bridge.table.news.messages import encoded
from vtt_bridge.table.state import Table


class Looks(NamedTuple):
    token: Token  # A committed token never changes, so the same object looks the same.
    catalog: Catalog
    by_standing: dict[Hashable, Raw | None]


def looks(
    table: Table, catalog: Catalog, token_id: str, viewers: Collection[str]
) -> list[Raw | None]:
    token = table.tokens.get(token_id)
    if token is None:
        table.looks.pop(token_id, None)
        return [None] * len(viewers)
    kept: Looks | None = table.looks.get(token_id)
    if kept is None or kept.token is not token or kept.catalog is not catalog:
        kept = table.looks[token_id] = Looks(token, catalog, {})

    standings, whole = secrecy.standings(viewers, token), None
    for viewer, standing in zip(viewers, standings, strict=True):
        if standing not in kept.by_standing:
            whole = whole or views.token_view(token, table, catalog)
            view = secrecy.narrow(viewer, token, whole)
            kept.by_standing[standing] = encoded(view) if view else None
    return [kept.by_standing[standing] for standing in standings]
