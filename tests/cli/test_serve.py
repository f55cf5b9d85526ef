import json
import os
import sqlite3
import subprocess
import sys
import time

import pytest

from tests.harness import PROGRAM, Client, run


def test_a_first_start_has_the_sample_scene_and_a_second_keeps_it(server):
    gm = server.connect(server.gm_key()["key"])
    assert gm.view("rogue")["weapons"][0]["name"] == "Dagger"
    gm.do("token.remove", token="guard")
    server.stop()
    snapshot = server.start().connect(server.gm_key()["key"]).do("table.snapshot")
    assert "guard" not in [token["id"] for token in snapshot["tokens"]]
    assert len(json.loads(run("table", "list", "--json", "--data", server.data).stdout)) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="The stand-in browser is a shell script.")
def test_serve_opens_the_browser_on_a_gm_link(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}.part && mv {opened}.part {opened}\n')
    browser.chmod(0o755)
    command = [*PROGRAM, "serve", "--port", "0", "--data", tmp_path / "data"]
    with subprocess.Popen(command, env=os.environ | {"BROWSER": str(browser)}) as process:
        deadline = time.monotonic() + 30
        while not opened.exists() and time.monotonic() < deadline:
            time.sleep(0.05)
        try:
            address, key = opened.read_text().strip().split("#key=")
            gm = Client(address.split("/?")[0], key)
            assert gm.do("table.snapshot")["viewer"] == {"role": "gm"}
        finally:
            process.terminate()
    assert process.returncode == 0


def test_a_port_in_use(server, tmp_path):
    done = run("serve", "--no-browser", "--port", server.port, "--data", tmp_path / "other")
    assert done.returncode == 1
    assert f"Can't listen on 127.0.0.1:{server.port}" in done.stderr


def test_a_second_server_on_the_same_data(server):
    done = run("serve", "--no-browser", "--port", 0, "--data", server.data)
    assert done.returncode == 1
    assert "already serving" in done.stderr


def test_a_store_from_a_newer_version_is_left_alone(tmp_path):
    sqlite3.connect(tmp_path / "tables.sqlite3").execute("PRAGMA user_version = 99")
    before = (tmp_path / "tables.sqlite3").read_bytes()
    done = run("table", "create", "Mine", "--data", tmp_path)
    assert (done.returncode, (tmp_path / "tables.sqlite3").read_bytes()) == (1, before)
    assert "newer vtt-bridge" in done.stderr


def test_a_damaged_store(tmp_path):
    (tmp_path / "tables.sqlite3").write_text("This is not a database. " * 100)
    done = run("serve", "--no-browser", "--data", tmp_path)
    assert done.returncode == 1
    assert done.stderr.startswith("Can't open")


def test_a_link_by_name(tmp_path):
    made = json.loads(run("table", "create", "Friday", "--json", "--data", tmp_path).stdout)
    run("table", "create", "Sunday", "--data", tmp_path)
    assert (
        f"/?table={made['table']}#key=" in run("table", "link", "friday", "--data", tmp_path).stdout
    )
    assert "Did you mean 'friday'?" in run("table", "link", "Fryday", "--data", tmp_path).stderr
