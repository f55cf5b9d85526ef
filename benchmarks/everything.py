"""Each other command over the socket, at tables of 6 and of 1,000 tokens with mixed afflictions."""

import random
from collections import defaultdict
from statistics import median

from benchmarks.client import Client
from benchmarks.play import Json, sheets
from benchmarks.report import show
from benchmarks.servers import serving
from benchmarks.skips import timed

ROUNDS = 5
ONE, OTHER = {"token": "token-0"}, "token-1"
PLAGUE = ONE | {"affliction": "recovery/bubonic-plague"}


def script(tokens: list[str]) -> list[tuple[str, str, Json]]:
    """Each line is a remark, an event and its fields. It leaves the table much as it found it."""
    blade, wine = ONE | {"weapon": "blade"}, ONE | {"bait": "Wine"}
    cloud = {"cloud": "gas", "position": {"x": 0, "y": 0}, "radius": 100}
    return [
        ("", "table.snapshot", {}),
        ("", "catalog.list", {}),
        ("", "token.inspect", ONE),
        ("all", "token.sync", {"tokens": [{"id": name, "traits": []} for name in tokens]}),
        (
            "one",
            "token.sync",
            {"tokens": [{"id": "token-0", "health": {"value": 400, "max": 400}}]},
        ),
        ("", "affliction.expose", PLAGUE | {"dice": [1]}),
        ("", "affliction.reveal", PLAGUE),
        ("to all", "affliction.spread", PLAGUE | {"within": 100}),
        ("of that", "history.undo", {}),
        ("", "affliction.treat", ONE | {"treatment": "antitoxin"}),
        ("", "dose.give", ONE | {"affliction": "recovery/curare"}),
        ("", "weapon.coat", blade | {"affliction": "srd5/serpent-venom"}),
        ("", "weapon.hit", blade | {"target": OTHER}),
        ("of a hit", "history.amend", {}),
        ("", "bait.prepare", wine | {"affliction": "recovery/liquor", "witnesses": [OTHER]}),
        ("", "bait.serve", wine | {"target": OTHER}),
        ("over all", "cloud.place", cloud | {"affliction": "recovery/tear-gas"}),
        ("", "cloud.remove", {"cloud": "gas"}),
        ("of all", "combat.start", {"tokens": tokens}),
        ("", "combat.turn", {}),
        ("", "combat.end", {}),
        ("of all", "token.rest", {"tokens": tokens}),
        ("a round", "clock.advance", {"by": "1 round"}),
        ("next save", "clock.advance", {"until": "next-save"}),
        ("of that save", "history.undo", {}),
        ("30 days", "clock.advance", {"by": "30 days", "rests": True}),
        ("of 30 days", "history.amend", {}),
        ("", "history.list", {}),
        ("of 30 days", "history.undo", {}),
        ("", "affliction.cure", PLAGUE),
        ("", "token.remove", ONE),
        ("of a removal", "history.undo", {}),
    ]


async def crowd(gm: Client, count: int, rule_set: str = "") -> list[str]:
    """Ordinary tokens, each exposed to three entries that are picked by a seeded draw."""
    catalog, draw = await gm.send("catalog.list"), random.Random(count)
    usual = {"symptom": 10, "virulence": 6, "staged": 7}
    stats = {s: usual.get(rules["id"], 2) for rules in catalog["rule_sets"] for s in rules["stats"]}
    tokens: list[Json] = [
        sheet
        | {
            "stats": stats,
            "health": {"value": 40, "max": 40},
            "position": {"x": n % 40, "y": n // 40},
        }
        for n, sheet in enumerate(sheets(count))
    ]
    await gm.send("token.sync", tokens=tokens)
    entries = [e["id"] for e in catalog["entries"] if e["dosed"] or e["kind"] == "disease"]
    entries = [
        name for name in entries if name.startswith(rule_set) and name != PLAGUE["affliction"]
    ]
    for token in tokens:
        for entry in draw.sample(entries, 3):
            await gm.send("affliction.expose", token=token["id"], affliction=entry)
    return [token["id"] for token in tokens]


async def run() -> None:
    times: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    async with serving() as server:
        for count in (6, 1000):
            gm, *_ = await server.seat(server.new_keys()[0])
            tokens = await crowd(gm, count)
            for _round in range(ROUNDS):
                for remark, event, fields in script(tokens):
                    times[f"{event} {remark}"][count].append(await timed(gm, event, **fields))
            for rules in (await gm.send("catalog.list"))["rule_sets"]:
                gm, *_ = await server.seat(server.new_keys()[0])
                await crowd(gm, count, rules["id"])
                for _round in range(ROUNDS):
                    taken = await timed(gm, "clock.advance", by="30 days", rests=True)
                    times[f"30 days of {rules['id']}"][count].append(taken)
                    await gm.send("history.undo")
    for work, by_size in times.items():
        show(work, median(by_size[6]), "ms", f"{median(by_size[1000]):8,.1f} ms with 1,000")
