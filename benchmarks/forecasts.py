"""A forecast of every built-in entry, in processor time."""

import statistics
import time

from benchmarks.report import show
from vtt_bridge.catalog.load import load_catalog
from vtt_bridge.forecast import spreads
from vtt_bridge.forecast.odds import forecast
from vtt_bridge.forecast.question import Question
from vtt_bridge.rules.catalog import Catalog
from vtt_bridge.rules.entry import Entry, Exposure
from vtt_bridge.rules.state import Health

# An ordinary victim in each rule set: every stat, and health.
VICTIMS = {
    "recovery": (2, 30),
    "srd5": (2, 40),
    "staged": (9, 60),
    "symptom": (10, 30),
    "virulence": (3, 30),
}
AMOUNT = 3  # of a hazard, where it has no default


def question(catalog: Catalog, entry: Entry, pool: bool) -> Question:
    rules = catalog.rule_set(entry.id)
    stat, health = VICTIMS[rules.id]
    amounts = {amount.id: AMOUNT for amount in entry.amounts if not amount.default}
    exposure = Exposure(amount=amounts or None)
    stats = dict.fromkeys(rules.stats, stat)
    settings = {"recovery.pool": pool}
    return Question.alone(catalog, entry, exposure, stats, Health(health, health), settings)


def measure(asked: Question) -> tuple[float, float, bool]:
    """The milliseconds in all and in the longest slice, with nothing cached, and if it is exact."""
    spreads.verdicts.cache_clear()
    spreads.totals.cache_clear()
    work, slices = forecast(asked), []
    while True:
        began = time.process_time()
        try:
            next(work)
        except StopIteration as stop:
            slices.append(time.process_time() - began)
            return sum(slices) * 1000, max(slices) * 1000, stop.value["exact"]
        slices.append(time.process_time() - began)


async def run() -> None:
    catalog = load_catalog()
    for name, pool in [("recovery", True), *((name, False) for name in VICTIMS)]:
        entries = [e for e in catalog.entries.values() if e.id.startswith(f"{name}/")]
        found = {e.name: measure(question(catalog, e, pool)) for e in entries if e.kind != "remedy"}
        times, slices, exact = zip(*found.values(), strict=True)
        work = f"{name}{', pool' * pool}: {sum(exact)} of {len(found)} exact"
        worst = f"worst {max(times):.0f} ms ({max(found, key=found.__getitem__)})"
        quick = f"{sum(ms < 100 for ms in times)} under 100 ms, longest slice {max(slices):.0f} ms"
        show(work, statistics.median(times), "ms", f"{worst}, {quick}")
