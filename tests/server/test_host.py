"""What the server does for a host with a world of its own."""

import gzip
import io
import json
import queue
import zipfile

import pytest
import requests

from tests.game import Game, human
from tests.harness import run

DAY = 86400
FUMES = "srd5/burnt-othur-fumes"


def frail(name, **fields):
    return human(name, health=500, stats={"con_save": -30, "fortitude": -30}, **fields)


def attach(game, time=0, **fields):
    return game.do("host.attach", world="w", time=time, players=["pia"], **fields)


def listen(client, event):
    heard = queue.Queue()
    client.socket.on(event, heard.put)
    return heard


def test_the_lease_passes_on_when_its_holder_goes(server):
    key = server.create_table()["key"]
    first, second, third = (server.connect(key) for _ in range(3))
    passed = [listen(client, "lease") for client in (second, third)]
    held = [client.do("host.lease", world="w")["held"] for client in (first, second, third, first)]
    assert held == [True, False, False, True]
    first.socket.disconnect()
    assert passed[0].get(timeout=10) == {"held": True}
    assert not second.do("host.lease", world="w", release=True)["held"]
    assert passed[1].get(timeout=10) == {"held": True}


def test_only_the_lease_holder_gets_a_relayed_players_updates_and_they_are_filtered(server):
    key = server.create_table()["key"]
    holder, other = server.connect(key), server.connect(key)
    relayed, overheard = listen(holder, "relay"), listen(other, "relay")
    holder.do("host.lease", world="w")
    attach(holder)
    holder.do("token.sync", tokens=[frail("ana", owners=["pia"]), frail("spy", hidden=True)])
    holder.do("affliction.expose", token="ana", affliction="srd5/midnight-tears", secret=True)
    holder.do("token.sync", tokens=[{"id": "ana", "name": "Ana"}])
    news = [relayed.get(timeout=10) for _ in range(2)]
    # This client hands each message to a thread of its own, so their order is lost.
    assert {(one["user"], one["update"]["seq"]) for one in news} == {("pia", 1), ("pia", 2)}
    assert "spy" not in json.dumps(news) and "midnight" not in json.dumps(news)
    assert overheard.empty()
    for event in ("host.lease", "host.attach"):
        fields = {"time": 0, "players": []} if event == "host.attach" else {}
        reply = holder.send(event, world="w", **fields, **{"as": "pia"})
        assert reply["error"]["code"] == "forbidden"


def test_a_table_serves_one_world_and_the_sample_none(server):
    sample = server.connect(server.gm_key()["key"])
    assert "sample scene" in sample.send("host.lease", world="w")["error"]["message"]
    game = Game(frail("ana"))
    attach(game)
    game.restart()
    assert "world 'w'" in game.refused("host.attach", world="x", time=0, players=[])["message"]


@pytest.mark.parametrize("time", [0, 3601, -5 * DAY + 3600, 64_000 * 365 * DAY + 3600])
def test_the_worlds_midnight_is_ours_whenever_it_begins(time):
    game = Game(frail("ana"))
    game.do("clock.advance", by=100)
    attach(game, time)
    assert game.snapshot()["table"]["world"]["epoch"] == time - 100
    attach(game, time + 999)
    game.expose("ana", "srd5/midnight-tears")
    game.do("clock.advance", by=DAY - time % DAY - 1)
    whole = game.health("ana")
    game.do("clock.advance", by=1)
    assert game.health("ana") < whole

    now = attach(game, 7, rebase=True, time_of_day=7200)["time"]
    table = game.snapshot()["table"]
    assert table["world"]["epoch"] + now == 7
    assert round(table["settings"]["start_hour"] * 3600 + now) % DAY == 7200


def test_pairing_lets_no_time_pass_for_what_is_running():
    game = Game(frail("ana"))
    game.expose("ana", FUMES)
    before = game.health("ana")
    assert attach(game, 0, time_of_day=9 * 3600)["time"] == 0
    assert game.health("ana") == before


@pytest.mark.parametrize("how", ["paired", "paired, then an undo", "set"])
def test_what_waits_for_midnight_follows_when_midnight_moves(how):
    game = Game(frail("ana"))
    game.expose("ana", "srd5/midnight-tears")
    game.do("dose.give", token="ana", treatment="antitoxin")
    if how == "set":
        game.do("table.configure", settings={"start_hour": 15})
    else:
        attach(game, 15 * 3600)
    if how.endswith("undo"):
        game.do("history.undo")
    game.advance("2 days")
    assert [save["time"] for save in game.events("save")] == [9 * 3600]


def test_the_worlds_round_and_hour_outlast_an_undo_and_cannot_be_set_here():
    game = Game(frail("ana"))
    game.do("table.configure", settings={"round": 3, "start_hour": 1})
    attach(game, 7200, round=10)
    game.do("history.undo")
    settings = game.snapshot()["table"]["settings"]
    assert (settings["round"], settings["start_hour"]) == (10, 2)
    assert game.snapshot()["table"]["world"]["decides"] == ["start_hour", "round"]
    error = game.refused("table.configure", settings={"round": 6})
    assert (error["path"], "paired world" in error["message"]) == ("/settings/round", True)


def step(game, number, token):
    return game.do("combat.step", fight="f", tokens=["ana", "bo"], round=number, token=token)


def test_a_tracker_that_steps_back_and_forward_takes_no_turn_twice():
    game = Game(frail("ana"), frail("bo"))
    step(game, 1, "ana")
    game.expose("bo", FUMES)
    step(game, 1, "bo")
    assert step(game, 2, "ana")["time"] == 6
    before = game.health("bo")
    step(game, 2, "bo")
    after = game.health("bo")
    assert after < before
    for number, token in [(2, "ana"), (1, "bo"), (2, "ana"), (2, "bo")]:
        assert step(game, number, token)["time"] == 6
    assert game.health("bo") == after
    game.do("history.undo")
    assert game.health("bo") == before
    step(game, 2, "bo")
    assert game.health("bo") == after


def test_a_save_at_the_end_of_a_turn_can_still_be_amended_in_the_next():
    game = Game(frail("ana"), frail("bo"))
    step(game, 1, "bo")
    game.expose("bo", "srd5/crawler-mucus")
    for number, token in [(2, "ana"), (2, "bo"), (3, "ana")]:
        step(game, number, token)
    assert "paralyzed" in game.conditions("bo")
    game.do("history.amend", token="bo", outcome="success")
    assert game.conditions("bo") == set()


def test_a_region_exposes_those_whose_sheets_are_in_it():
    game = Game(frail("ana", regions=["r"]), frail("bo"), players=["pia"])
    game.do("cloud.place", cloud="r", affliction="srd5/malice", lasts=None)
    assert (game.conditions("ana"), game.conditions("bo")) == ({"blinded", "poisoned"}, set())
    assert [region["id"] for region in game.snapshot()["table"]["regions"]] == ["r"]
    assert "regions" not in game.snapshot("pia")["table"]
    for _ in range(2):
        game.sync({"id": "bo", "regions": ["r"]})
        assert len(game.events("save")) == 1
        game.sync({"id": "bo", "regions": []})
    game.advance("2 hours")
    assert (game.conditions("ana"), game.conditions("bo")) == ({"blinded", "poisoned"}, set())
    assert game.refused("cloud.place", affliction="srd5/malice")["path"] == "/position"


def test_a_sheet_can_say_that_a_weapon_is_ammunition():
    game = Game(frail("ana", weapons=[{"id": "arrows", "ammunition": True}]))
    game.do("weapon.coat", token="ana", weapon="arrows", affliction="srd5/basic-poison")
    assert game.view("ana")["weapons"][0]["coating"]["hits"] == 3


def test_the_manifest_points_at_a_small_and_whole_zip(server):
    url = f"{server.url}/module/module.json"
    manifest = requests.get(url).json()
    assert (manifest["id"], manifest["manifest"], manifest["socket"]) == ("vtt-bridge", url, True)
    body = requests.get(manifest["download"]).content
    archive = zipfile.ZipFile(io.BytesIO(body))
    assert json.loads(archive.read("module.json")) == manifest
    needed = [*manifest["esmodules"], *manifest["styles"], manifest["languages"][0]["path"]]
    assert {*needed, "icons/circle-alert.svg"} <= set(archive.namelist())
    assert len(gzip.compress(b"".join(map(archive.read, archive.namelist())))) < 150_000

    proxied = requests.get(url, headers={"Host": "gm.example", "X-Forwarded-Proto": "https"})
    assert proxied.json()["download"] == "https://gm.example/module/module.zip"


@pytest.mark.parametrize("given", ["", "Data", "Data/modules"])
def test_install_finds_the_modules_folder(tmp_path, given):
    (tmp_path / "Data/worlds").mkdir(parents=True)
    assert run("module", "install", tmp_path / given).returncode == 0
    assert (tmp_path / "Data/modules/vtt-bridge/main.js").exists()


def test_install_leaves_a_folder_that_is_not_foundrys_alone(tmp_path):
    done = run("module", "install", tmp_path)
    assert (done.returncode, list(tmp_path.iterdir())) == (1, [])
    assert "not Foundry's data folder" in done.stderr


def test_pair_makes_one_table_and_a_new_key_each_time(tmp_path):
    def pair(name, url):
        return run("module", "pair", name, "--data", tmp_path, "--url", url)

    links = [pair(name, "https://gm.example/").stdout.split()[-1] for name in ("Keep", " keep ")]
    assert links[0].startswith("https://gm.example/?table=") and links[0] != links[1]
    assert len({link.partition("#")[0] for link in links}) == 1
    assert "Expected an address" in pair("Keep", "gm.example").stderr
