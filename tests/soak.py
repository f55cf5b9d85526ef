"""Kills a busy server at random moments, and checks that nothing was lost or doubled.

`python -m tests.soak 200` is the long run.
"""

import itertools
import random
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import websocket

from tests.game import human
from tests.harness import Server
from tests.wire import Wire

HEALTH = 10**9
MOST_A_LIFE = 2000  # commands from each GM


class Gm:
    """Skips hours at a table where each costs exactly 4 health."""

    def __init__(self, name, key):
        self.key, self.ids = key, (f"{name}-{number}" for number in itertools.count())
        self.hours = self.acknowledged = 0  # The hours count all that were ever sent.
        self.replies, self.unanswered = [], None

    def play(self, wire, rng):
        try:
            for _ in range(MOST_A_LIFE):
                hours = rng.choice([1, 1, 1, 300])  # The long ones store summaries.
                self.unanswered = {"id": next(self.ids), "by": f"{hours} hours"}
                self.hours += hours
                self.replies.append((self.unanswered, wire.do("clock.advance", **self.unanswered)))
                self.unanswered = None
        except (OSError, websocket.WebSocketException):
            pass

    def come_back(self, wire):
        known = max((reply["time"] for _, reply in self.replies), default=0)
        assert wire.do("table.snapshot")["time"] >= known, "An acknowledged command was lost."
        for command, reply in self.replies:
            assert wire.do("clock.advance", **command) == reply
        if self.unanswered:
            wire.do("clock.advance", **self.unanswered)
        self.acknowledged += len(self.replies)
        self.replies, self.unanswered = [], None


def soak(data, kills, seed=0):
    """Two GMs share each of two tables. Returns how many commands were acknowledged."""
    rng, server = random.Random(seed), Server(data).start()
    try:
        keys = [server.create_table()["key"] for _ in range(2)]
        gms = [Gm(name, key) for key in keys for name in ("first", "second")]
        for wire in (Wire(server, key) for key in keys):
            wire.do("token.sync", tokens=[human(health=HEALTH, stamina=-50)])
            wire.do("affliction.expose", token="ana", affliction="recovery/rattlesnake")
        for _ in range(kills):
            wires = [Wire(server, gm.key) for gm in gms]
            with ThreadPoolExecutor(len(gms)) as pool:
                rngs = [random.Random(rng.random()) for _ in gms]
                playing = pool.map(Gm.play, gms, wires, rngs)
                time.sleep(rng.uniform(0.01, 0.2))
                server.stop(kill=True)
                list(playing)
            server.start()
            for gm in gms:
                gm.come_back(Wire(server, gm.key))
            for key in keys:
                now = Wire(server, key).do("table.snapshot")
                hours = sum(gm.hours for gm in gms if gm.key == key)
                health = now["tokens"][0]["health"]["value"]
                assert (now["time"], health) == (3600 * hours, HEALTH - 4 * hours)
    finally:
        server.stop()
    assert "Traceback" not in server.output.read_text()
    return sum(gm.acknowledged for gm in gms)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        count = soak(Path(folder), kills := int(sys.argv[1]))
    print(f"{kills} kills, {count:,} acknowledged commands, none lost and none doubled")
