"""Checks one entry, condition or treatment, and finds as many of its faults as it can."""

from collections.abc import Callable, Container, Iterator
from functools import cache
from typing import Any

import msgspec

from vtt_bridge.errors import Json, Place, Refusal, did_you_mean, quoted, unknown
from vtt_bridge.paths import STATIC
from vtt_bridge.rules.catalog import Catalog, ConditionEntry, Treatment
from vtt_bridge.rules.entry import Entry
from vtt_bridge.rules.formula import Formula
from vtt_bridge.rules.state import Condition
from vtt_bridge.rules.time import Duration
from vtt_bridge.validation import entry_schema, schema

MAX_ENTRY_BYTES = 20_000


class Faulty(Exception):
    def __init__(self, *faults: Refusal) -> None:
        self.faults = faults


@cache
def _icons() -> frozenset[str]:
    return frozenset(file.stem for file in (STATIC / "icons").glob("*.svg"))


def read_condition(data: Json) -> ConditionEntry:
    faults = list(schema("condition.json").faults(data))
    if not any(fault.place[:1] == ("icon",) for fault in faults) and data["icon"] not in _icons():
        hint = did_you_mean(data["icon"], _icons()) or " See https://lucide.dev/icons."
        faults.append(Refusal("invalid", f"There is no icon {quoted(data['icon'])}.{hint}", "icon"))
    if faults:
        raise Faulty(*faults)
    return msgspec.convert(data, ConditionEntry)


def read_treatment(data: Json) -> Treatment:
    if faults := list(schema("treatment.json").faults(data)):
        raise Faulty(*faults)
    return msgspec.convert(data, Treatment)


def read_entry(data: Json, catalog: Catalog, excused: Container[tuple[str, str]]) -> Entry:
    """A mention of something `excused` is no fault, since that thing's own has been reported."""

    def check_condition(condition: Condition) -> None:
        if ("conditions", condition.id) not in excused:
            catalog.check_condition(condition)

    try:
        rules = catalog.rule_set(data["id"])
    except Refusal as refusal:
        raise Faulty(refusal, *schema("entry.json").faults(data)) from None
    shape = entry_schema(rules.id, rules.schema)
    faults = list(shape.faults(data))
    if not faults and len(msgspec.json.encode(data)) > MAX_ENTRY_BYTES:
        raise Faulty(Refusal("limit", f"An entry can be at most {MAX_ENTRY_BYTES:,} bytes."))
    if not faults:
        try:
            entry = rules.read(data)
        except Refusal as refusal:
            faults.append(refusal)
        else:
            faults += _bad_mentions(entry, catalog, check_condition, excused)
            if not faults:
                return entry

    # A rule set stops at its first fault, and never sees data of the wrong shape. The formats in
    # its schema find the other bad times, dice and conditions.
    found = {fault.place for fault in faults}
    formats: dict[str, Callable[[Any], object]] = {
        "period": Duration.period,
        "length": Duration.parse,
        "dice": Formula.parse,
        "condition": lambda text: check_condition(Condition.parse(str(text))),
    }
    raise Faulty(*faults, *shape.format_faults(data, formats, found))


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
