"""Starts the product or a baseline in its own process, and seats clients at a table."""

import asyncio
import json
import socket
import subprocess
import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import aiohttp

from benchmarks.client import Client

PRODUCT = [sys.executable, "-m", "vtt_bridge"]
SERVERS = {
    "vtt-bridge": [*PRODUCT, "serve", "--no-browser"],
    "textbook": [sys.executable, "-m", "benchmarks.textbook"],
}
PLAYERS = [f"player-{number}" for number in range(5)]


@asynccontextmanager
async def table(server: str) -> AsyncIterator[list[Client]]:
    """A GM and five players at a new table on a new server."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as data:
        create = [*PRODUCT, "table", "create", "Benchmark", "--json", "--data", data]
        key = json.loads(subprocess.check_output(create))["key"]
        command = [*SERVERS[server], "--port", str(port), "--data", data]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
            try:
                async with aiohttp.ClientSession() as http:
                    gm = await _first_client(http, port, key)
                    keys = [(await gm.send("player.invite", user=user))["key"] for user in PLAYERS]
                    yield [gm, *[await Client.connect(http, port, key) for key in keys]]
            finally:
                process.terminate()


async def _first_client(http: aiohttp.ClientSession, port: int, key: str) -> Client:
    for _ in range(600):
        with suppress(aiohttp.ClientConnectorError):
            return await Client.connect(http, port, key)
        await asyncio.sleep(0.05)
    raise RuntimeError("The server did not start.")
