"""Runs the adapters on actors exported from the game systems, and prints what they read.

    python -m tests.foundry.stored_actors FOLDER

It reads each `dnd5e-*.json` and `pf2e-*.json` that holds an actor. An export lacks what the system
works out as it runs, such as a character's maximum hit points, so only stored paths are checked.
"""

import json
import os
import sys
from pathlib import Path

import pytest

from tests.foundry.cast import tokens


@pytest.mark.parametrize("system", ["dnd5e 5.3.3", "pf2e 8.0.0"])
def test_the_adapter_reads_what_is_stored(open_world, system):
    pattern = f"{system.split()[0]}-*.json"
    files = sorted(Path(os.environ["STORED_ACTORS"]).glob(pattern))
    documents = {file.stem: json.loads(file.read_bytes()) for file in files}
    cast = [one | {"_id": n, "ownership": {}} for n, one in documents.items() if "items" in one]
    assert cast, f"No {pattern} holds an actor."
    world = open_world(system, cast, tokens(*cast))
    gm = world.join("gm").connected()
    world.settle()
    assert gm.notices.inner_text() == ""
    for actor in cast:
        view, stored = gm.view(actor["_id"]), actor["system"]
        sheet, weapons = view["sheet"], {weapon["name"] for weapon in view["weapons"]}
        print(f"\n{actor['name']}: {view.get('health')} {sheet} {view['traits']} {sorted(weapons)}")
        assert weapons >= {item["name"] for item in actor["items"] if item["type"] == "weapon"}
        if actor["type"] == "npc":
            assert view["health"]["max"] == stored["attributes"]["hp"]["max"]
            assert {"con_save", "fortitude"} & set(sheet["stats"])
        kind = json.dumps([stored["details"].get("type"), stored.get("traits", {}).get("value")])
        assert ("undead" in view["traits"]) == ("undead" in kind)
        if "undead" in kind:
            assert "immune:poison" in view["traits"]


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    os.environ["STORED_ACTORS"] = sys.argv[1]
    sys.exit(pytest.main([__file__, "-q", "-s"]))
