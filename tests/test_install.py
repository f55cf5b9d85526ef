"""Installed outside the checkout, with no Node on PATH, the program serves everything."""

import os
import re
import shutil
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest
from uv import find_uv_bin

from tests.harness import ROOT, Server


def call(*command, cwd):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """The working tree as a new repository: what a user would clone, with nothing built."""
    clone = tmp_path_factory.mktemp("clone")
    listed = call("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (clone / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, clone / name)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    call("git", "init", cwd=clone)
    call("git", "add", ".", cwd=clone)
    call("git", *author, "commit", "--no-gpg-sign", "--no-verify", "-m", "Test", cwd=clone)
    return clone


@pytest.fixture
def no_node(tmp_path, monkeypatch):
    """Stands in for each folder of PATH that has Node with one that has all else in it."""
    folders = []
    for folder in map(Path, os.environ["PATH"].split(os.pathsep)):
        if not shutil.which("node", path=folder):
            folders.append(folder)
        elif os.name != "nt":
            folders.append(tmp_path / f"path-{len(folders)}")
            folders[-1].mkdir()
            for program in folder.iterdir():
                if program.name not in ("node", "nodejs", "npm", "npx"):
                    (folders[-1] / program.name).symlink_to(program)
    monkeypatch.setenv("PATH", os.pathsep.join(map(str, folders)))
    assert shutil.which("node") is None


def from_a_wheel(clone, folder):
    # With no flag, uv builds the source distribution and then the wheel from that.
    call(find_uv_bin(), "build", "--python", sys.executable, "--out-dir", folder, cwd=clone)
    return next(folder.glob("*.whl"))


def from_a_git_url(clone, folder):
    return f"git+{clone.as_uri()}"


def fetch(url):
    with urllib.request.urlopen(url) as response:
        return response.read().decode()


@pytest.mark.parametrize("source", [from_a_wheel, from_a_git_url])
def test_an_installed_copy_serves_the_map(source, clone, no_node, tmp_path):
    venv = tmp_path / "venv"
    package = source(clone, tmp_path / "dist")
    call(find_uv_bin(), "venv", "--python", sys.executable, venv, cwd=tmp_path)
    call(find_uv_bin(), "pip", "install", "--python", venv, package, cwd=tmp_path)
    program = venv / ("Scripts" if os.name == "nt" else "bin") / "vtt-bridge"

    server = Server(tmp_path / "data", program=[str(program)]).start()
    try:
        [script] = re.findall(r'<script[^>]* src="([^"]+)"', fetch(server.url))
        assert "vb-token-panel" in fetch(f"{server.url}/{script}")
        catalog = server.connect(server.gm_key()["key"]).do("catalog.list")
        assert "recovery/rattlesnake" in [entry["id"] for entry in catalog["entries"]]
        for condition in catalog["conditions"]:
            assert "<svg" in fetch(f"{server.url}/static/icons/{condition['icon']}.svg")
    finally:
        server.stop()
