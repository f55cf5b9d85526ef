import json
import os
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing, suppress

import pytest

from tests.game import human
from tests.harness import PROGRAM, Server, run
from tests.stored import play_a_campaign, rows_of


def everything(gm):
    return gm.do("table.snapshot") | {"table_id": None}, gm.do("history.list", limit=200)


def test_an_imported_table_is_the_same_and_plays_on_the_same(server, tmp_path):
    table, file = server.create_table("Friday"), tmp_path / "friday.table"
    old = server.connect(table["key"])
    play_a_campaign(old.do)
    assert run("table", "export", "friday", file, "--data", server.data).returncode == 0
    assert [path.name for path in tmp_path.glob("friday*")] == [file.name]
    copy = json.loads(run("table", "import", file, "--data", server.data, "--json").stdout)

    with closing(sqlite3.connect(server.data / "tables.sqlite3")) as db:
        before, after = rows_of(db, table["table"]), rows_of(db, copy["table"])
    assert all(before.values()), "The campaign must store something of every kind."
    assert (len(before.pop("keys")), len(after.pop("keys"))) == (3, 1)
    assert after == before
    new = server.connect(copy["key"])
    for gm in (old, new):
        gm.do("clock.advance", id="on", by="3 days")
        gm.do("history.rewind", id="back", seq=8)
    assert everything(new) == everything(old)


def test_a_backup_made_during_play_is_whole_and_can_be_served(server, tmp_path):
    table, done = server.create_table("Friday"), threading.Event()
    (server.data / "packs").mkdir()
    (server.data / "packs" / "notes.txt").write_text("mine")
    gm = server.connect(table["key"])
    gm.do("token.sync", tokens=[human(health=10**6, stamina=-50)])
    gm.do("affliction.expose", token="ana", affliction="recovery/rattlesnake")

    def play():
        while not done.wait(0.002):
            gm.do("clock.advance", by="1 hour")

    player = threading.Thread(target=play)
    player.start()
    backup = run("backup", tmp_path / "backup", "--data", server.data)
    done.set()
    player.join()
    assert backup.returncode == 0, backup.stderr
    assert (tmp_path / "backup" / "packs" / "notes.txt").read_text() == "mine"

    several = run("table", "import", tmp_path / "backup", "--data", tmp_path / "new")
    assert "holds 2 tables. Choose one with --table" in several.stderr
    picked = ("--table", "friday", "--name", "Old Friday", "--data", tmp_path / "new")
    run("table", "import", tmp_path / "backup", *picked)
    assert "Old Friday" in run("table", "list", "--data", tmp_path / "new").stdout

    restored = Server(tmp_path / "backup").start()
    try:
        snapshot = restored.connect(table["key"]).do("table.snapshot")
    finally:
        restored.stop()
    assert snapshot["time"] > 0
    assert snapshot["tokens"][0]["health"]["value"] == 10**6 - 4 * snapshot["time"] // 3600


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    data = tmp_path_factory.mktemp("data")
    run("table", "create", "Friday", "--data", data)
    run("table", "export", "Friday", data / "export", "--data", data)
    return data / "export"


def test_nothing_is_overwritten(exported):
    before, data = exported.read_bytes(), exported.parent
    for command in (("table", "export", "Friday", exported), ("backup", data)):
        done = run(*command, "--data", data)
        assert (done.returncode, "Traceback" in done.stderr) == (1, False)
    assert exported.read_bytes() == before


@pytest.mark.parametrize(
    ("harm", "message"),
    [
        (lambda data: b"", "not an export"),
        (lambda data: b"Dear diary. " * 100, "not an export"),
        (lambda data: data[: len(data) // 2], "not whole"),
        (lambda data: data[:63] + b"\x63" + data[64:], "file was written by a newer"),
        (lambda data: data.replace(b'"secret"', b'"secre_"'), "is damaged"),
    ],
)
def test_a_bad_file_is_refused_and_adds_nothing(exported, tmp_path, harm, message):
    (tmp_path / "file").write_bytes(harm(exported.read_bytes()))
    done = run("table", "import", tmp_path / "file", "--data", tmp_path / "data")
    assert done.returncode == 1
    assert message in done.stderr
    assert not (tmp_path / "data").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="It has no pseudo-terminal.")
def test_progress_shows_on_a_terminal_and_nowhere_else(exported, tmp_path):
    for doing, *command in [
        ("Importing", "table", "import", exported, "--json"),
        ("Exporting", "table", "export", "Friday", "file"),
        ("Backing up", "backup", "folder"),
    ]:
        printed = {}
        for name, (reader, writer) in {"terminal": os.openpty(), "pipe": os.pipe()}.items():
            (tmp_path / name).mkdir(exist_ok=True)
            with subprocess.Popen(
                [*PROGRAM, *command, "--data", "data"],
                cwd=tmp_path / name,
                env=os.environ | {"TERM": "xterm"},
                stdout=subprocess.PIPE,
                stderr=writer,
            ) as process:
                os.close(writer)
                printed[name] = b""
                with suppress(OSError):  # A terminal ends with an error.
                    while chunk := os.read(reader, 4096):
                        printed[name] += chunk
                os.close(reader)
                assert b"\x1b" not in process.stdout.read()
            assert process.returncode == 0
        assert doing.encode() in printed["terminal"] and b"100%" in printed["terminal"]
        assert printed["pipe"] == b""
