"""The pack, entry, import, forecast and host commands over the socket, small and large."""

import json
from collections import defaultdict
from statistics import median

from benchmarks.everything import ONE, PLAGUE, crowd
from benchmarks.play import BLOCK, Json, copied_entries
from benchmarks.report import show
from benchmarks.servers import PLAYERS, serving
from benchmarks.skips import timed

ROUNDS = 3
SIZES = (6, 1000)  # tokens, and also entries in the table's own pack
DRAFT = "id: recovery/asp\nextends: recovery/rattlesnake\nname: Asp\ndamage: 3\n"


def script(tokens: list[str], fight: str) -> list[tuple[str, str, Json]]:
    """Each line is a remark, an event and its fields. It leaves the table much as it found it."""
    asp, pack, world = {"affliction": "recovery/asp"}, {"pack": "more"}, {"world": "world"}
    text = json.dumps({"entries": copied_entries(len(tokens))})
    long_block = "It lives in ditches. " * 2 * len(tokens) + "\n" + BLOCK
    step = {"fight": fight, "tokens": tokens}
    return [
        ("", "pack.register", pack | {"text": text}),
        ("again", "pack.register", pack | {"text": text}),
        ("", "pack.export", pack),
        ("with that pack", "catalog.list", {}),
        ("", "entry.check", {"text": DRAFT}),
        ("with typos", "entry.check", {"text": DRAFT + "conditions: [fevr]\nintervl: 1 day"}),
        ("of a lost parent", "entry.check", {"text": DRAFT.replace("rattle", "ratle")}),
        ("of a draft", "forecast.exposure", ONE | {"text": DRAFT}),
        ("", "entry.save", {"text": DRAFT}),
        ("", "entry.read", asp | {"copy": True}),
        ("", "entry.delete", asp),
        ("", "pack.remove", pack),
        ("", "catalog.import", {"text": long_block}),
        ("", "forecast.exposure", ONE | {"affliction": "staged/ashvein"}),
        ("", "affliction.expose", PLAGUE | {"dice": [1]}),
        ("", "forecast.affliction", PLAGUE),
        ("", "affliction.cure", PLAGUE),
        ("of 30 days", "forecast.skip", {"by": "30 days", "rests": True}),
        ("", "host.lease", world),
        ("", "host.attach", world | {"time": 0, "players": PLAYERS}),
        ("first", "combat.step", step | {"round": 1, "token": tokens[0]}),
        ("next turn", "combat.step", step | {"round": 1, "token": tokens[1]}),
        ("next round", "combat.step", step | {"round": 2, "token": tokens[0]}),
        ("", "combat.end", {}),
    ]


async def run() -> None:
    times: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    async with serving() as server:
        for count in SIZES:
            gm, *_ = await server.seat(server.new_keys()[0])
            tokens = await crowd(gm, count)
            for number in range(ROUNDS):
                for remark, event, fields in script(tokens, f"fight-{number}"):
                    times[f"{event} {remark}"][count].append(await timed(gm, event, **fields))
    for work, by_size in times.items():
        small, large = (median(by_size[count]) for count in SIZES)
        show(work, small, "ms", f"{large:8,.1f} ms with 1,000")
