"""The tables and commands that the benchmarks play."""

import itertools
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.client import Client
from benchmarks.servers import PLAYERS, Server
from vtt_bridge.catalog.load import load_catalog
from vtt_bridge.catalog.writing import as_yaml

Json = dict[str, Any]
HEALTH = 10**8
BLOCK = (
    "Ditch Newt Venom (injury, poison) Saving Throw DC 19 Fortitude; Maximum Duration 6 rounds; "
    "Stage 1 1d6 poison damage and off-guard (1 round); Stage 2 as stage 1 plus slowed 1 (1 round)"
)
_turns = itertools.count()  # shared, so that no move or sync repeats what a table already has


def sheets(count: int) -> list[Json]:
    """Tokens that fail every save and never go down, so that the work is the same each time."""
    return [
        {
            "id": f"token-{number}",
            "owners": [PLAYERS[number % len(PLAYERS)]],
            "stats": {"stamina": -50, "resolve": 0},
            "health": {"value": HEALTH, "max": HEALTH},
        }
        for number in range(count)
    ]


def copied_entries(count: int) -> list[Json]:
    """Copies of the built-in entries, of every rule set."""
    models = itertools.islice(itertools.cycle(load_catalog().entries.values()), count)
    return [entry.data | {"id": f"{entry.id}-x{n}"} for n, entry in enumerate(models)]


def write_pack(folder: Path, count: int = 2000) -> Path:
    pack = folder / "pack.yaml"
    pack.write_text(as_yaml({"entries": copied_entries(count)}), encoding="utf-8")
    return pack


async def set_up(server: Server, key: str, compress: bool = True) -> list[Client]:
    """Six clients, and a table that is ready for `mix`."""
    gm, *players = await server.seat(key, compress)
    await gm.send("token.sync", tokens=sheets(6))
    await gm.send("affliction.expose", token="token-0", affliction="recovery/curare")
    claws = {"token": "token-1", "weapon": "claws", "natural": True}
    await gm.send("weapon.coat", **claws, affliction="recovery/bleach")
    return [gm, *players]


def mix() -> Iterator[tuple[str, Json]]:
    """Five kinds of command in turn. All six viewers see something of each."""
    for turn in _turns:
        yield (
            "token.move",
            {"token": "token-2", "position": {"x": turn % 1000, "y": turn // 1000 % 1000}},
        )
        yield "weapon.hit", {"token": "token-1", "weapon": "claws", "target": "token-3"}
        yield "affliction.expose", {"token": "token-4", "affliction": "recovery/bleach"}
        yield "clock.advance", {"by": "1 round"}
        conditions = [{"id": "sick", "grade": ("moderate", "grave")[turn % 2]}, {"id": "fever"}]
        health = {"value": 1 + turn % 50, "max": 50}
        yield (
            "token.sync",
            {
                "tokens": [
                    sheets(6)[5]
                    | {"name": f"Guard {turn}", "health": health, "conditions": conditions}
                ]
            },
        )
