"""Checks one entry, condition or treatment, and finds as many of its faults as it can."""

from collections.abc import Callable, Container, Iterator
from functools import cache
from typing import Any

import msgspec
from msgspec.json import encode

from vtt_bridge.errors import Faulty, Json, Place, Refusal, did_you_mean, quoted, unknown
from vtt_bridge.paths import STATIC
from vtt_bridge.rules.catalog import Catalog, ConditionEntry, Treatment
from vtt_bridge.rules.entry import Entry, RuleSet
from vtt_bridge.rules.formula import Formula
from vtt_bridge.rules.state import Condition
from vtt_bridge.rules.time import Duration
from vtt_bridge.validation import entry_schema, schema

MAX_ENTRY_BYTES = 20_000


@cache
def _icons() -> frozenset[str]:
    return frozenset(file.stem for file in (STATIC / "icons").glob("*.svg"))


def read_condition(data: Json, catalog: Catalog) -> ConditionEntry:
    faults = list(schema("condition.json").faults(data))
    if not any(fault.place[:1] == ("icon",) for fault in faults) and data["icon"] not in _icons():
        hint = did_you_mean(data["icon"], _icons()) or " See https://lucide.dev/icons."
        faults.append(Refusal("invalid", f"There is no icon {quoted(data['icon'])}.{hint}", "icon"))
    faults += _unknown_stats(data, catalog, {fault.place[:1] for fault in faults})
    if faults:
        raise Faulty(*faults)
    return msgspec.convert(data, ConditionEntry)


def _unknown_stats(data: Json, catalog: Catalog, faulty: Container[Place]) -> Iterator[Refusal]:
    if "at_zero" in data and ("at_zero",) not in faulty and data["at_zero"] not in catalog.stats:
        yield unknown("stat", data["at_zero"], catalog.stats, "at_zero")
    for index, name in enumerate(() if ("penalises",) in faulty else data.get("penalises", ())):
        if name not in ("all", *catalog.stats):
            yield unknown("stat", name, catalog.stats, "penalises", index)


def read_treatment(data: Json) -> Treatment:
    if faults := list(schema("treatment.json").faults(data)):
        raise Faulty(*faults)
    return msgspec.convert(data, Treatment)


def read_entry(
    data: Json,
    catalog: Catalog,
    excused: Container[tuple[str, str]] = (),
    earlier: Entry | None = None,
) -> Entry:
    """A mention of something `excused` is no fault, since that thing's own has been reported."""

    def check_condition(condition: Condition) -> None:
        if ("conditions", condition.id) not in excused:
            catalog.check_condition(condition)

    # As JSON, since to Python `true` is 1. What it mentions may have gone meanwhile.
    same = earlier and earlier.data == data and encode(earlier.data) == encode(data)
    if earlier and same and not any(_bad_mentions(earlier, catalog, check_condition, excused)):
        return earlier

    rules = _rule_set(data, catalog)
    shape = entry_schema(rules.id, rules.schema)
    faults = list(shape.faults(data))
    if not faults and len(encode(data)) > MAX_ENTRY_BYTES:
        raise Refusal("limit", f"An entry can be at most {MAX_ENTRY_BYTES:,} bytes.")
    if not faults:
        try:
            entry = rules.read(data)
        except Refusal as refusal:
            faults += refusal.faults
        else:
            faults += *entry.faults, *_bad_mentions(entry, catalog, check_condition, excused)
            if not faults:
                return entry

    # A rule set never sees data of the wrong shape, and may stop at a fault. The formats in its
    # schema find the other bad times, dice and conditions.
    found = {fault.place for fault in faults}
    formats: dict[str, Callable[[Any], object]] = {
        "period": Duration.period,
        "length": Duration.parse,
        "dice": Formula.parse,
        "condition": lambda text: check_condition(Condition.parse(str(text))),
    }
    raise Faulty(*faults, *shape.format_faults(data, formats, found))


def _rule_set(data: Json, catalog: Catalog) -> RuleSet:
    name, slash, _ = data["id"].partition("/")
    if slash and name in catalog.rule_sets:
        return catalog.rule_sets[name]
    known = f"An id begins with one of {', '.join(f'{rules}/' for rules in catalog.rule_sets)}."
    hint = did_you_mean(name, catalog.rule_sets) or f" {known}"
    reason = f"There is no rule set {quoted(name)}.{hint}" if slash else known
    others = (f for f in schema("entry.json").faults(data) if f.place != ("id",))
    raise Faulty(Refusal("not-found", reason, "id"), *others)


def _bad_mentions(
    entry: Entry,
    catalog: Catalog,
    check_condition: Callable[[Condition], None],
    excused: Container[tuple[str, str]],
) -> Iterator[Refusal]:
    for condition in dict.fromkeys(entry.conditions):
        try:
            check_condition(condition)
        except Refusal as refusal:
            yield Refusal(refusal.code, refusal.reason, *find(str(condition), entry.data))
    for name, place in entry.stats_named:
        if name not in catalog.stats:
            own = catalog.rule_set(entry.id).stats
            hint = did_you_mean(name, own) or f" Its stats are {', '.join(own)}."
            reason = f"Expected a number in figures, dice or a stat, but got {quoted(name)}."
            yield Refusal("not-found", reason + hint, *place)
    for name in entry.treatments:
        if name not in catalog.treatments and ("treatments", name) not in excused:
            yield unknown("treatment", name, catalog.treatments, *find(name, entry.data))


def find(text: str, value: Any) -> Place:
    """Where an entry mentions this id, whichever field its rule set keeps it in."""
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            if key != "id" and text in (key, isinstance(item, str) and item.replace(" ", "")):
                return (key,)
            if place := find(text, item):
                return (key, *place)
    return ()
