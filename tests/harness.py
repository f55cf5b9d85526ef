"""A real server in its own process, and real socket clients for it."""

import json
import socket
import subprocess
import sys
import time
import urllib.request
import uuid
from pathlib import Path

import socketio

ROOT = Path(__file__).parent.parent
PROGRAM = [sys.executable, "-m", "vtt_bridge"]


def run(*arguments, program=PROGRAM):
    """Run the command line to its end."""
    command = [*program, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for(url, process):
    """Whether it came to answer."""
    deadline = time.monotonic() + 30
    while process.poll() is None and time.monotonic() < deadline:
        try:
            urllib.request.urlopen(f"{url}/health").close()
            return True
        except OSError:
            time.sleep(0.02)
    return False


class Server:
    def __init__(self, data, *options, program=PROGRAM):
        self.data, self.options, self.program = data, options, program
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.output = data / "output.txt"
        self.clients = []

    def start(self):
        arguments = ["serve", "--no-browser", "--port", self.port, "--data", self.data]
        self.data.mkdir(exist_ok=True)
        with self.output.open("a") as output:
            self.process = subprocess.Popen(
                [*self.program, *map(str, [*arguments, *self.options])],
                stdout=output,
                stderr=output,
                cwd=self.data,
            )
        if wait_for(self.url, self.process):
            return self
        raise RuntimeError(f"The server did not start:\n{self.output.read_text()}")

    def stop(self, kill=False):
        self.process.kill() if kill else self.process.terminate()
        self.process.wait(timeout=30)
        while self.clients:
            self.clients.pop().socket.disconnect()

    def _table(self, *arguments):
        done = run("table", *arguments, "--data", self.data, "--json", program=self.program)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    def create_table(self, name="Test"):
        """A new, empty table, as `{"table", "key"}`."""
        return self._table("create", name)

    def gm_key(self):
        """A new GM key for the table last played, as `{"table", "key"}`."""
        return self._table("link")

    def link(self, table):
        return f"{self.url}/?table={table['table']}#key={table['key']}"

    def connect(self, key):
        self.clients.append(Client(self.url, key))
        return self.clients[-1]


class Client:
    def __init__(self, url, key):
        self.socket = socketio.Client(reconnection=False)
        self.socket.connect(url, auth={"key": key}, transports=["websocket"])

    def send(self, event, **fields):
        """The reply, whether or not the command was accepted."""
        return self.socket.call(event, {"id": uuid.uuid4().hex, **fields}, timeout=60)

    def do(self, event, **fields):
        reply = self.send(event, **fields)
        assert reply["ok"], reply
        return reply

    def view(self, token):
        return self.do("token.inspect", token=token)["token"]
