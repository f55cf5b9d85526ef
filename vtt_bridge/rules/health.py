"""Health has one writer, the host. We send it numbered changes, and keep a mirror.

The mirror is the value last synced, plus our estimate of the changes that came after `applied`.
"""

from bisect import bisect
from collections.abc import Mapping
from operator import attrgetter
from typing import Any

from msgspec import Struct, structs

from vtt_bridge.errors import Refusal
from vtt_bridge.rules.state import Change, Health, Ledger, Number

# The built-in map never reports `applied`, since the mirror is its sheet. Its old changes are
# merged into one, or they would pile up for ever.
UNCOUNTED_CHANGES = 4
# A host is shown only the first 200 that it has yet to apply, so later ones can be merged too.
PENDING_CHANGES = 1000
CORRECTIONS = 1000


class Span(Struct, frozen=True, array_like=True):
    """The run of changes that one command made to one token."""

    first: int
    last: int
    taken: Number
    max: Number


def _shifted(health: Health, amount: Number, maximum: Number) -> Health:
    value, top = health.value + amount, health.max
    if maximum:
        top = max(0, top + maximum)
        value = min(value, top)
    elif amount > 0:  # Healing stops at the maximum, or at a value that the host set above it.
        value = min(value, max(top, health.value))
    return Health(value if value > 0 else 0, top)


def change(
    ledger: Ledger,
    amount: Number,
    kind: str,
    expected: Number,
    maximum: Number = 0,
    reverses: tuple[int, int] | None = None,
) -> Number:
    """Record a change, and return how far it moved the mirror."""
    before = ledger.health
    if before is None:
        return 0
    ledger.health = after = _shifted(before, expected, maximum)
    taken, maximum = after.value - before.value, after.max - before.max
    ledger.last += 1
    ledger.pending.append(Change(ledger.last, amount, kind, expected, taken, maximum, reverses))
    return taken


def sync(
    ledger: Ledger, health: Health | None, applied: int | None, taken: Mapping[int, Number]
) -> None:
    """Take the host's word for everything up to `applied`. With no `health`, our estimate held."""
    if applied is not None and applied > ledger.last:
        if ledger.health is not None:
            reason = f"Expected at most {ledger.last}, the last change sent, but got {applied}."
            raise Refusal("invalid", reason, "applied")
        ledger.last = applied  # The token is new to us, and its host has counted before.
    ledger.counted = applied is not None
    applied = ledger.last if applied is None else applied
    errors = {
        done.number: taken[done.number] - done.taken
        for done in ledger.pending
        if done.number <= applied and taken.get(done.number, done.taken) != done.taken
    }
    ledger.corrections = dict(list((ledger.corrections | errors).items())[-CORRECTIONS:])
    ledger.pending = [
        _corrected(_after(applied, c), errors) for c in ledger.pending if c.number > applied
    ]
    if health is not None:
        for waiting in ledger.pending:
            health = _shifted(health, waiting.expected, waiting.max)
        ledger.health = health


def _after(applied: int, waiting: Change) -> Change:
    """If the host has applied the start of a merged change, its share is taken off the rest."""
    left = waiting.number - applied
    if left >= waiting.merges:
        return waiting
    share = round(waiting.amount * left / waiting.merges)
    return structs.replace(waiting, amount=share, expected=share, taken=share, merges=left)


def _error(corrections: Mapping[int, Number], first: int, last: int) -> Number:
    return sum(error for number, error in corrections.items() if first <= number <= last)


def _corrected(waiting: Change, errors: Mapping[int, Number]) -> Change:
    """An undo that is still on its way must give back what was really taken."""
    if not waiting.reverses:
        return waiting
    amount = waiting.amount - _error(errors, *waiting.reverses)
    return structs.replace(waiting, amount=amount, expected=amount)


def span_after(ledger: Ledger, number: int) -> Span | None:
    made = ledger.pending[bisect(ledger.pending, number, key=attrgetter("number")) :]
    return Span(made[0].number, ledger.last, *_sums(made, "taken", "max")) if made else None


def _sums(changes: list[Change], *fields: str) -> list[Any]:
    return [sum(map(attrgetter(field), changes)) for field in fields]


def reverse(ledger: Ledger, span: Span) -> None:
    amount = -span.taken - _error(ledger.corrections, span.first, span.last)
    change(ledger, amount, "undo", amount, -span.max, (span.first, span.last))


def merge_changes(ledger: Ledger) -> None:
    if len(ledger.pending) <= (PENDING_CHANGES if ledger.counted else UNCOUNTED_CHANGES):
        return
    part = slice(PENDING_CHANGES - 1, None) if ledger.counted else slice(1 - UNCOUNTED_CHANGES)
    run = ledger.pending[part]
    total, top, count = _sums(run, "taken", "max", "merges")
    merged = Change(run[-1].number, total, "mixed", total, total, top, None, count)
    ledger.pending[part] = [merged]
