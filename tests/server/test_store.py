"""Nothing is lost or doubled, whatever happens to the process or the disk."""

import json
import sqlite3
import sys
from contextlib import closing

import pytest

from tests.game import human
from tests.harness import Server, run
from tests.soak import soak
from tests.stored import SAMPLES, restore_sample
from tests.wire import Wire
from vtt_bridge.store.database import MIGRATIONS


def store(server):
    return closing(sqlite3.connect(server.data / "tables.sqlite3", isolation_level=None))


def test_kills_under_load(tmp_path):
    assert soak(tmp_path, kills=4) > 0


@pytest.mark.skipif(sys.platform != "linux", reason="It limits another process's files.")
def test_a_full_disk_refuses_commands_until_there_is_room(server):
    import resource

    key = server.create_table()["key"]
    gm, unlimited = Wire(server, key), resource.RLIM_INFINITY
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (600_000, unlimited))
    replies = [gm.send("clock.advance", id=number, by=1) for number in range(100)]
    accepted = sum(reply["ok"] for reply in replies)
    assert 0 < accepted < 100
    assert replies[-1]["error"]["code"] == "store"
    assert gm.do("table.snapshot")["time"] == len(gm.updates) == accepted

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
    for number in range(100):
        gm.do("clock.advance", id=number, by=1)
    server.stop(kill=True)
    assert Wire(server.start(), key).do("table.snapshot")["time"] == 100


def test_a_locked_store_holds_up_commands_but_not_reads(server):
    key = server.create_table()["key"]
    gm, reader = Wire(server, key), Wire(server, key)
    with store(server) as other:
        other.execute("BEGIN IMMEDIATE")
        gm.post("clock.advance", by=6)
        assert [reader.do("table.snapshot")["time"] for _ in range(20)] == [0] * 20
        other.execute("ROLLBACK")
        assert gm.reply()["time"] == 6  # Had the reads waited for it, it would have given up.

        other.execute("BEGIN IMMEDIATE")
        assert "nothing changed: database is locked" in gm.send("history.undo")["error"]["message"]
    assert gm.do("table.snapshot")["time"] == 6


def test_a_damaged_table_says_so_and_leaves_the_others_alone(server):
    damaged, sound = server.create_table("Damaged"), server.create_table("Sound")
    gm = Wire(server, damaged["key"])
    gm.do("token.sync", tokens=[human()])
    player = gm.do("player.invite", user="pat")["key"]
    server.stop()
    with store(server) as db:
        db.execute("UPDATE tables SET header = 'torn' WHERE id = ?", (damaged["table"],))
    server.start()
    with pytest.raises(ConnectionRefusedError, match=r"is damaged.*export or a backup"):
        Wire(server, damaged["key"])
    with pytest.raises(ConnectionRefusedError, match="This table can't be opened"):
        Wire(server, player)
    Wire(server, sound["key"]).do("clock.advance", by=6)
    assert "(damaged)" in run("table", "list", "--data", server.data).stdout


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
def test_a_store_of_each_format_opens_plays_on_and_goes_back_to_its_start(version, tmp_path):
    restore_sample(SAMPLES / f"{version}.sql", tmp_path / "data")
    server = Server(tmp_path / "data").start()
    try:
        gm = Wire(server, server.gm_key()["key"])
        snapshot = gm.do("table.snapshot")
        assert (snapshot["time"], snapshot["table"]["combat"]["turn"]) == (172_800, "bo")
        assert "Bog water" in json.dumps(snapshot["tokens"][0]["afflictions"])
        log = gm.do("history.list")["entries"]
        (skip,) = (e["seq"] for e in log if any(v["kind"] == "summary" for v in e["events"]))
        assert len(gm.do("history.events", seq=skip, token="ana")["events"]) > 48
        gm.do("clock.advance", by="1 week")
        assert gm.do("history.rewind", seq=1)["time"] == 0
        tokens = gm.do("table.snapshot")["tokens"]
        assert [(t["health"]["value"], t["afflictions"]) for t in tokens] == [(900, [])] * 4
    finally:
        server.stop()
