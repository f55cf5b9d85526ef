import io
import zipfile
from contextlib import closing

import pytest
import requests

from tests.browser.conftest import browser, built_module  # noqa: F401
from tests.foundry import strain
from tests.foundry.hub import Hub
from tests.foundry.world import USERS, World
from vtt_bridge.store import database, keys, tables
from vtt_bridge.table.state import GM


def seeded_table(server):
    """Its dice fall the same way in every run."""
    with closing(database.open_folder(server.data)) as db:
        table = tables.create(db, "Test", secret=f"dice{strain.SEED}".encode())
        return {"table": table, "key": keys.issue(db, keys.Holder(table, GM))}


@pytest.fixture
def open_world(browser, server, tmp_path):  # noqa: F811
    """Installs the module from the server's manifest, as Foundry would, and starts a world."""
    worlds = []

    def open_world(
        system, actors, tokens, generation=14, time=0, regions=(), away=(), paired=True, **more
    ):
        download = requests.get(f"{server.url}/module/module.json").json()["download"]
        archive = zipfile.ZipFile(io.BytesIO(requests.get(download).content))
        archive.extractall(tmp_path / "modules/vtt-bridge")
        name, _, version = system.partition(" ")
        about = {"system": {"id": name, "version": version}, "generation": generation, "time": time}
        documents = [
            *(("User", {"_id": u, "name": n, "role": role}) for u, (n, role) in USERS.items()),
            *(("Actor", actor) for actor in actors),
            ("Scene", {"_id": "hall", "active": True, "tokens": tokens, "regions": regions}),
            ("Scene", {"_id": "cells", "tokens": away}),
        ]
        table = seeded_table(server)
        settings = {"vtt-bridge.table": table["table"]} if paired else {}
        hub = Hub(tmp_path / "modules", about | more, documents, settings)
        worlds.append(World(hub, browser, server, table, paired))
        return worlds[-1]

    yield open_world
    for world in worlds:
        for context in world.contexts.values():
            context.close()
        world.hub.stop()
    assert [fault for world in worlds for fault in world.faults] == []
