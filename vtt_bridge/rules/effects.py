"""What all of a token's sources add up to."""

from collections.abc import Iterable, Iterator

from vtt_bridge.rules.catalog import Catalog
from vtt_bridge.rules.state import Case, Condition, Effect, Modifier, Token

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


def hindrances(token: Token, case: Case, kind: str, catalog: Catalog) -> list[tuple[str, int]]:
    """The conditions from other sources that make rolls against a case harder, and by how much."""
    others = {condition.id for condition in given_to(token, apart_from=case)}
    return [
        (known.name, known.difficulty[kind])
        for known in catalog.hindering
        if known.id in others and kind in known.difficulty
    ]


def effects_on(token: Token) -> list[Effect]:
    return [effect for case in token.body.cases for effect in case.effects.values()]


def conditions_of(token: Token, stats: dict[str, int], catalog: Catalog) -> dict[str, Condition]:
    derived = (condition for stat, condition in catalog.at_zero if stats.get(stat, 1) <= 0)
    return worst((*given_to(token), *derived), catalog)


def stats_of(token: Token) -> dict[str, int]:
    """Flat penalties come first. Halving rounds down, does not stack, and never raises a stat."""
    changing = [e for e in effects_on(token) if e.stats or e.halves or e.zeroes]
    if not changing:
        return token.sheet.stats
    stats = dict(token.sheet.stats)
    for effect in changing:
        for name in effect.stats.keys() & stats.keys():
            stats[name] += effect.stats[name]
    for name in {name for effect in changing for name in effect.halves} & stats.keys():
        stats[name] = min(stats[name], stats[name] // 2)
    for name in {name for effect in changing for name in effect.zeroes} & stats.keys():
        stats[name] = min(stats[name], 0)
    return stats


def traits_of(token: Token) -> tuple[str, ...]:
    return (*token.sheet.traits, *(t for effect in effects_on(token) for t in effect.traits))


def modifiers_of(token: Token) -> list[Modifier]:
    return [modifier for effect in effects_on(token) for modifier in effect.modifiers]


def added_up(modifiers: Iterable[Modifier], applying_to: tuple[str, ...]) -> dict[str, int]:
    totals: dict[str, int] = {}
    for modifier in modifiers:
        if modifier.applies == "all" or modifier.applies in applying_to:
            held, amount = totals.get(modifier.name, 0), modifier.amount
            totals[modifier.name] = held + amount if modifier.stacks else max(held, amount, key=abs)
    return totals


def wounds_of(token: Token) -> dict[str, int]:
    wounds: dict[str, int] = {}
    for effect in effects_on(token):
        for name, count in effect.wounds.items():
            wounds[name] = wounds.get(name, 0) + count
    return wounds
