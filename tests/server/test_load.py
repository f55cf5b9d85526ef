"""One client or table can't take the server from the rest."""

import json
import select
import sys

import pytest
import requests
import websocket

from tests.game import human
from tests.wire import Wire
from vtt_bridge.server import rates


@pytest.fixture
def key(server):
    return server.create_table()["key"]


@pytest.fixture
def gm(server, key):
    return Wire(server, key)


def poison(gm, count, health=10**9):
    tokens = [human(f"t{number}", health=health, stamina=-50) for number in range(count)]
    gm.do("token.sync", tokens=tokens)
    for token in tokens:
        gm.do("affliction.expose", token=token["id"], affliction="recovery/curare")


def flood_until_the_lease_passes(gm):
    """It passes on when the server hangs up on its holder. Returns the last round's number."""
    for number in range(1000):
        traits = [f"{number} {trait}".ljust(100, "x") for trait in range(100)]
        gm.do("token.sync", tokens=[{"id": f"t{n}", "traits": traits} for n in range(40)])
        gm.updates.clear()
        if gm.do("host.lease", world="w")["held"]:
            return number
    pytest.fail("400 MB were queued for a client that reads nothing.")


def test_a_client_that_stops_polling_is_dropped(server, key, gm):
    url = f"{server.url}/socket.io/?EIO=4&transport=polling"
    url += "&sid=" + json.loads(requests.get(url).text[1:])["sid"]
    requests.post(url, "40" + json.dumps({"key": key}))
    requests.post(url, "421" + json.dumps(["host.lease", {"id": "1", "world": "w"}]))
    assert '"held":true' in requests.get(url).text
    assert flood_until_the_lease_passes(gm) > 0
    assert requests.get(url).status_code == 400


@pytest.mark.parametrize("polled", [False, True])
def test_a_client_that_stops_reading_is_dropped_and_catches_up(server, key, gm, polled):
    deaf = Wire(server, key, begin_by_polling=polled)
    assert deaf.do("host.lease", world="w")["held"]
    number = flood_until_the_lease_passes(gm)
    with pytest.raises((OSError, websocket.WebSocketException)):
        deaf.reply()
    (first, *_) = Wire(server, key).do("table.snapshot")["tokens"]
    assert first["traits"][0].startswith(f"{number} ")


def test_another_table_plays_on_during_a_huge_skip(server, gm):
    other = Wire(server, server.create_table("Other")["key"])
    poison(gm, 1)
    gm.post("clock.advance", by="200000 rounds")
    played = 0
    while not select.select([gm.socket.sock], [], [], 0)[0]:
        played += other.do("clock.advance", by=6)["ok"]
    assert gm.reply()["ok"]
    assert played >= 3


@pytest.mark.skipif(sys.platform != "linux", reason="It limits another process's memory.")
@pytest.mark.parametrize("tokens", [1, 200])
def test_an_endless_skip_is_refused_under_a_cap_on_memory_and_time(server, gm, tokens):
    import resource

    poison(gm, tokens)
    resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (400 * 2**20,) * 2)
    resource.prlimit(server.process.pid, resource.RLIMIT_CPU, (15, 15))
    error = gm.send("clock.advance", by="20 years")["error"]
    assert (error["code"], "shorter parts" in error["message"]) == ("limit", True)
    assert gm.do("clock.advance", by=6)["time"] == 6


def test_a_long_skip_is_not_refused_if_its_victims_fall_in_time(gm):
    poison(gm, 10, health=4 * 6000)
    gm.do("clock.advance", by="20 years")
    assert {token["health"]["value"] for token in gm.updates[-1]["tokens"]} == {0}


def test_a_players_flood_is_slowed_and_a_gms_is_all_answered(server, key, gm):
    player = Wire(server, gm.do("player.invite", user="pat")["key"])
    flood = rates.BURST + 3 * rates.A_SECOND
    for _ in range(flood):
        player.post("table.snapshot")
    for _ in range(flood):
        gm.post("table.snapshot")
    assert all(gm.reply()["ok"] for _ in range(flood))
    gm.do("clock.advance", by=6)
    times = [player.reply()["time"] for _ in range(flood)]
    assert (times[0], times[-1]) == (0, 6)  # The GM overtook them.


def test_a_player_cannot_fill_the_disk_or_the_connections(server, gm):
    gm.do("token.sync", tokens=[human(owners=["pat"])])
    move = {"token": "ana", "position": {"x": 1, "y": 1}}
    replies = [gm.send("token.move", **move, **{"as": "pat"}) for _ in range(2100)]
    assert all(reply["ok"] for reply in replies[: rates.STORED_AN_HOUR])
    assert "limit" in {reply["error"]["code"] for reply in replies if not reply["ok"]}
    gm.do("token.move", **move)

    key = gm.do("player.invite", user="pat")["key"]
    kept = [Wire(server, key) for _ in range(rates.MAX_CONNECTIONS)]
    with pytest.raises(ConnectionRefusedError, match="at most 20 connections"):
        Wire(server, key)
    kept[0].do("table.snapshot")
