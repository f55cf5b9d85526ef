"""What all of a token's sources add up to."""

from collections.abc import Iterable, Iterator

from vtt_bridge.rules.catalog import Catalog
from vtt_bridge.rules.state import Case, Condition, Token

DOWN = Condition("down")


def worst(conditions: Iterable[Condition], catalog: Catalog) -> dict[str, Condition]:
    """Each condition once, at the worst grade that any source gives."""
    merged: dict[str, Condition] = {}
    for condition in conditions:
        held = merged.setdefault(condition.id, condition)
        if held is not condition and catalog.rank(condition) > catalog.rank(held):
            merged[condition.id] = condition
    return merged


def given_by(case: Case) -> Iterator[Condition]:
    for effect in case.effects.values():
        yield from effect.conditions


def given_to(token: Token, apart_from: Case | None = None) -> Iterator[Condition]:
    if token.ledger.health and token.ledger.health.value == 0:
        yield DOWN
    yield from token.sheet.conditions
    for case in token.body.cases:
        if case is not apart_from:
            yield from given_by(case)


def conditions_of(token: Token, catalog: Catalog) -> dict[str, Condition]:
    return worst(given_to(token), catalog)


def stats_of(token: Token) -> dict[str, int]:
    return token.sheet.stats
