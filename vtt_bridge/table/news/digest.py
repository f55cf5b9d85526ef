"""A long skip's events, boiled down as they come: a summary for each viewer, the rest packed."""

from collections import Counter, defaultdict
from collections.abc import Iterator

import zstandard
from msgspec import json

from vtt_bridge.errors import Json
from vtt_bridge.rules.events import Event
from vtt_bridge.table.news import secrecy
from vtt_bridge.table.news.summary import condense, summarise

# A skip that shows a viewer more events than this is summarised for them. The count is of what
# they see, or hidden rolls would give themselves away by tipping it.
LINES_IN_FULL = 40
BATCH = 500  # events packed together, and handled between chances for other tables to run

_zstd = zstandard.ZstdCompressor(level=1)


def unpack(batch: bytes) -> list[Event]:
    return json.decode(zstandard.decompress(batch), type=list[Event])


class Digest:
    """Leaves in `events` only the table's own, and those that some viewer may yet get in full."""

    def __init__(self, events: list[Event], viewers: list[str]) -> None:
        self.details: dict[str, list[bytes]] = defaultdict(list)  # by token
        self._events, self._viewers = events, viewers
        self._left_in = 0
        self._lines: Counter[str] = Counter()
        self._summaries: dict[str, dict[str, Json]] = defaultdict(dict)  # by viewer, then token

    @property
    def waiting(self) -> int:
        """How many events it has yet to absorb."""
        return len(self._events) - self._left_in

    def absorb(self) -> Iterator[None]:
        events = self._events
        by_token: dict[str, list[Event]] = defaultdict(list)
        for start in range(self._left_in, len(events), 10 * BATCH):
            for event in events[start : start + 10 * BATCH]:
                by_token[event.about.token].append(event)
            yield
        wanted = set(by_token.pop("", ()))
        work = 0
        for token_id, own in by_token.items():
            for start in range(0, len(own), BATCH):
                batch = own[start : start + BATCH]
                wanted.update(self._absorb(token_id, batch))
                work += len(batch) + 10
                if work > BATCH:
                    work = 0
                    yield
            own.clear()

        kept: list[Event] = []
        while len(events) > self._left_in:  # Freeing them takes time too.
            start = max(self._left_in, len(events) - 10 * BATCH)
            if wanted:
                kept[:0] = [event for event in events[start:] if event in wanted]
            del events[start:]
            yield
        events += kept
        self._left_in = len(events)

    def _absorb(self, token_id: str, batch: list[Event]) -> Iterator[Event]:
        self.details[token_id].append(_zstd.compress(json.encode(batch)))
        condensed = condense(batch)
        for audience in secrecy.audiences(self._viewers, (event for event, _ in condensed)):
            shown = ((secrecy.see_event(audience[0], event), count) for event, count in condensed)
            if not (seen := [(facts, count) for facts, count in shown if facts]):
                continue
            lines = sum([count for _, count in seen])
            made: dict[int, Json] = {}  # Viewers who have seen the same so far share the work.
            earlier = [self._summaries[viewer].get(token_id) for viewer in audience]
            for viewer, so_far in zip(audience, earlier, strict=True):
                if id(so_far) not in made:
                    made[id(so_far)] = summarise(seen, so_far)
                self._summaries[viewer][token_id] = made[id(so_far)]
                self._lines[viewer] += lines
            if any(self._lines[viewer] <= LINES_IN_FULL for viewer in audience):
                yield from (event for event in batch if secrecy.see_event(audience[0], event))

    def summaries(self, viewer: str, now: int) -> list[Json] | None:
        """None if they get it in full. They go by id, since a first event may be a hidden one."""
        of_table = secrecy.see_events(viewer, (e for e in self._events if not e.about.token))
        if self._lines[viewer] + len(of_table) <= LINES_IN_FULL:
            return None
        return of_table + [
            own | {"time": now} for _, own in sorted(self._summaries[viewer].items())
        ]
