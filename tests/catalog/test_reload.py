"""Packs change while the server runs, and each keeps its own last good version."""

import shutil
import time

import pytest

from vtt_bridge.catalog.load import Shelf
from vtt_bridge.catalog.writing import as_yaml

SNAKE = "recovery/rattlesnake"


def write(pack, name, parent=SNAKE, **fields):
    pack.mkdir(parents=True, exist_ok=True)
    entry = {"id": f"recovery/{name}", "extends": parent, "damage": 1, **fields}
    (pack / "entries.yaml").write_text(as_yaml({"entries": [entry]}))


def damage(shelf):
    entries = shelf.catalog.entries
    names = ("asp", "boa", "cobra", "adder")
    return {n: entries[f"recovery/{n}"].data["damage"] for n in names if f"recovery/{n}" in entries}


@pytest.fixture
def packs(tmp_path):
    """The second builds on the first."""
    a, b, c = (tmp_path / name for name in "abc")
    write(a, "asp")
    write(b, "boa", "recovery/asp")
    write(c, "cobra")
    return a, b, c


def test_a_broken_pack_holds_back_no_other(packs):
    shelf, (a, b, c) = Shelf(packs), packs
    (a / "entries.yaml").write_text("entries: [")
    write(b, "boa", "recovery/asp", damage=2)
    write(c, "cobra", damage=3)
    (fault,) = shelf.reload(packs)
    assert fault.startswith(str(a / "entries.yaml"))
    assert damage(shelf) == {"asp": 1, "boa": 2, "cobra": 3}
    write(a, "asp", damage=4)
    assert (shelf.reload(packs), damage(shelf)["asp"]) == ([], 4)


def test_a_change_that_breaks_another_pack_waits(packs):
    shelf, (a, b, c) = Shelf(packs), packs
    write(a, "adder")
    write(c, "cobra", damage=3)
    (fault,) = shelf.reload(packs)
    assert fault.startswith(str(b / "entries.yaml"))
    assert damage(shelf) == {"asp": 1, "boa": 1, "cobra": 3}


def test_two_changes_that_need_each_other_go_in_beside_a_broken_pack(packs):
    shelf, (a, b, c) = Shelf(packs), packs
    write(a, "adder")
    write(b, "boa", "recovery/adder", damage=2)
    write(c, "cobra", damage="lots")
    assert len(shelf.reload(packs)) == 1
    assert damage(shelf) == {"adder": 1, "boa": 2, "cobra": 1}


def test_a_pack_can_go_while_a_new_one_is_broken(packs, tmp_path):
    shelf, (a, b, c) = Shelf(packs), packs
    shutil.rmtree(c)
    write(tmp_path / "d", "adder", target=0)
    assert len(shelf.reload([a, b, tmp_path / "d"])) == 1
    assert damage(shelf) == {"asp": 1, "boa": 1}


def test_a_running_server_takes_the_good_pack_and_tells_of_the_bad(server):
    gm = server.connect(server.gm_key()["key"])
    write(server.data / "packs/bad", "asp", target=0)
    write(server.data / "packs/good", "boa")
    deadline = time.monotonic() + 30
    while "recovery/boa" not in str(listed := gm.do("catalog.list")):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    assert "recovery/asp" not in [entry["id"] for entry in listed["entries"]]
    assert "target: Expected at least 1" in listed["faults"][0]["message"]
