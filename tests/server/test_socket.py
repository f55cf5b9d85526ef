import json
import sqlite3
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor

import pytest
import socketio

from tests.game import human
from tests.harness import run
from tests.wire import Wire


@pytest.fixture
def table(server):
    return server.create_table()


@pytest.fixture
def gm(server, table):
    client = server.connect(table["key"])
    client.do("token.sync", tokens=[human(owners=["pat"])])
    return client


@pytest.mark.parametrize("auth", [None, {}, {"key": "wrong"}, {"key": 5}, "text"])
def test_no_key_no_entry(server, auth):
    with pytest.raises(socketio.exceptions.ConnectionError):
        socketio.Client().connect(server.url, auth=auth, transports=["websocket"])


def test_every_event_is_acknowledged(server, table):
    wire = Wire(server, table["key"])
    for event, code in [
        ('["nonsense",{"id":"a"}]', "unknown-event"),
        ('[5,{"id":"a"}]', "unknown-event"),
        ('["*",{"id":"a"}]', "unknown-event"),
        ('["connect",{"id":"a"}]', "unknown-event"),
        ('["disconnect",{"id":"a"}]', "unknown-event"),
        ('["history.undo"]', "invalid"),
        ("[]", "invalid"),
        ("{}", "invalid"),
        ('["history.undo",{"id":', "invalid"),
        ('[{"a":1},{"id":"a"}]', "unknown-event"),
        ("[" * 400_000, "limit"),
        ('["history.undo",{"id":"' + "x" * 1_000_000 + '"}]', "limit"),
        ('["history.undo",{"id":"' + "[" * 100 + '"}]', "nothing-to-undo"),
        ('["clock.advance",{"id":"a","by":1e30}]', "limit"),
        ('["clock.advance",{"id":"a","by":' + "9" * 9000 + "}]", "invalid"),
        ('["token.rest",{"id":"a","tokens":[' + '"a",' * 200_000 + '"a"]}]', "invalid"),
        ('["history.undo",null]', "invalid"),
        ('["history.undo",{},{}]', "invalid"),
        ('["history.undo",{"id":"\\ud800"}]', "invalid"),
        ('["history.undo",{"id":"a","\\ud800":1}]', "invalid"),
        ('["clock.advance",{"id":"a","by":NaN}]', "invalid"),
        ('["clock.advance",{"id":"a","to":1e999}]', "invalid"),
        ('["clock.advance",{"id":"a","by":' + "[" * 500 + "]" * 500 + "}]", "limit"),
    ]:
        (reply,) = json.loads(wire.ask(f"421{event}").removeprefix("431"))
        assert reply["error"]["code"] == code, event[:80]
    assert wire.ask('421["clock.advance",{"id":"a","by":6.0}]').startswith('42["update"')


def test_what_was_acknowledged_survives_a_kill_and_acts_once(server, table, gm):
    bleach = {"id": "once", "token": "ana", "affliction": "recovery/bleach", "dice": [2]}
    first, invite = gm.do("affliction.expose", **bleach), gm.do("player.invite", id="i", user="pat")
    before = gm.view("ana")
    server.stop(kill=True)
    gm = server.start().connect(table["key"])
    assert gm.do("affliction.expose", **bleach) == first
    assert gm.do("player.invite", id="i", user="pat") == invite
    assert gm.view("ana") == before
    assert server.connect(invite["key"]).view("ana")["health"]["value"] == 16


def test_two_gms_reporting_one_event_act_once(server, table, gm):
    gms = [gm, server.connect(server.gm_key()["key"])]
    with ThreadPoolExecutor() as pool:
        for number in range(20):
            first, second = pool.map(lambda c, n=number: c.do("clock.advance", id=n, by=6), gms)
            assert first == second
    assert first["time"] == 120


def test_command_ids_are_each_players_own(server, gm):
    pat = server.connect(gm.do("player.invite", id="same", user="pat")["key"])
    assert "key" not in pat.do("token.move", id="same", token="ana", position={"x": 1, "y": 1})
    assert gm.view("ana")["position"] == {"x": 1, "y": 1}


def test_keys_are_never_stored_or_logged(server, table, gm):
    secrets = [table["key"], gm.do("player.invite", user="pat")["key"]]
    stored = b"".join(file.read_bytes() for file in server.data.iterdir())
    assert b"ana" in stored
    assert not any(secret.encode() in stored for secret in secrets)
    assert "key=" not in server.output.read_text()


def test_a_key_opens_one_table(server, gm):
    other = server.connect(server.create_table("Other")["key"])
    assert other.send("token.inspect", token="ana")["error"]["code"] == "not-found"


def dropped(client):
    deadline = time.monotonic() + 10
    while client.socket.connected and time.monotonic() < deadline:
        time.sleep(0.01)
    return not client.socket.connected


def test_a_revoked_player_is_dropped_at_once(server, gm):
    key = gm.do("player.invite", user="pat")["key"]
    pat = server.connect(key)
    gm.do("player.revoke", user="pat")
    assert dropped(pat)
    with pytest.raises(socketio.exceptions.ConnectionError):
        server.connect(key)


def test_a_gm_key_revoked_from_the_command_line_hears_nothing_more(server, gm):
    done = run("table", "link", "--revoke-others", "--json", "--data", server.data)
    heard = []
    gm.socket.on("update", heard.append)
    server.connect(json.loads(done.stdout)["key"]).do("clock.advance", by=6)
    assert dropped(gm)
    assert heard == []


def test_a_player_catches_up_after_being_away(server, gm):
    key = gm.do("player.invite", user="pat")["key"]
    seq = server.connect(key).do("table.snapshot")["seq"]
    server.clients.pop().socket.disconnect()
    gm.do("affliction.expose", token="ana", affliction="recovery/bleach", dice=[2])
    pat = server.connect(key)
    assert pat.do("table.snapshot")["tokens"][0]["health"]["value"] == 16
    (missed,) = pat.do("history.list", after=seq)["entries"]
    assert "damage" in [event["kind"] for event in missed["events"]]


def test_a_command_that_cannot_be_stored_changes_nothing(server, gm):
    store = sqlite3.connect(server.data / "tables.sqlite3", isolation_level=None)
    store.execute("CREATE TRIGGER t BEFORE INSERT ON log BEGIN SELECT RAISE(ABORT, 'full'); END")
    bleach = {"id": "again", "token": "ana", "affliction": "recovery/bleach", "dice": [2]}
    assert gm.send("affliction.expose", **bleach)["error"]["code"] == "store"
    assert gm.view("ana")["health"]["value"] == 20
    store.execute("DROP TRIGGER t")
    gm.do("affliction.expose", **bleach)
    assert gm.view("ana")["health"]["value"] == 16


def test_long_polling_works_too(server, table):
    client = socketio.Client()
    client.connect(server.url, auth={"key": table["key"]}, transports=["polling"])
    assert client.call("clock.advance", {"id": "a", "by": "1 minute"})["time"] == 60
    client.eio.disconnect(abort=True)  # A plain disconnect can wait for a whole poll.


def test_responses_carry_a_content_security_policy(server):
    with urllib.request.urlopen(f"{server.url}/health") as response:
        assert "default-src 'self'" in response.headers["Content-Security-Policy"]
