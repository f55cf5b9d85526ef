"""How much of the server one player may use. A GM has no rate, and only takes turns with others."""

import asyncio
import time
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from vtt_bridge.errors import Refusal
from vtt_bridge.store.keys import Holder

BURST, A_SECOND = 200, 50  # events of any kind
LONGEST_WAIT = 5  # seconds
# An event that takes long counts as several, which holds a player to about a tenth of the time.
COST_OF_A_SECOND, MOST_COST = 10 * A_SECOND, A_SECOND
STORED_AN_HOUR = 2000
MAX_CONNECTIONS = 20


class Bucket:
    """An allowance that fills at a steady rate, and may be overdrawn."""

    def __init__(self, size: float, a_second: float) -> None:
        self._size, self._rate = size, a_second
        self._left, self._at = size, time.monotonic()

    def wait(self) -> float:
        """The seconds until it holds one more."""
        now = time.monotonic()
        self._left, self._at = min(self._size, self._left + (now - self._at) * self._rate), now
        return max(0, 1 - self._left) / self._rate

    def spend(self, cost: float) -> None:
        self._left -= cost


class Rates:
    def __init__(self) -> None:
        self._events: dict[Holder, Bucket] = defaultdict(lambda: Bucket(BURST, A_SECOND))
        self._stored: dict[Holder, Bucket] = defaultdict(
            lambda: Bucket(STORED_AN_HOUR, STORED_AN_HOUR / 3600)
        )

    @asynccontextmanager
    async def paced(self, player: Holder) -> AsyncIterator[None]:
        """Nothing more is read from their connection while an event waits here."""
        bucket = self._events[player]
        wait = bucket.wait()
        if wait > LONGEST_WAIT:
            raise Refusal("limit", f"A player can send at most {A_SECOND} events a second.")
        bucket.spend(1)
        if wait:
            await asyncio.sleep(wait)
        began = time.thread_time()
        yield
        cost = (time.thread_time() - began) * COST_OF_A_SECOND
        bucket.spend(min(max(0, cost - 1), MOST_COST))

    def store_one(self, player: Holder) -> None:
        """Call before a player's command is written, since the log is kept for good."""
        bucket = self._stored[player]
        if bucket.wait():
            reason = f"A player can act at most {STORED_AN_HOUR:,} times an hour. Wait a little."
            raise Refusal("limit", reason)
        bucket.spend(1)
