"""A table behind the real service and a real SQLite store, with no socket in between.

Every reply and update that passes through is checked against schemas/.
"""

import asyncio
import itertools
from collections import defaultdict
from functools import cache

import msgspec

from vtt_bridge.catalog.load import load_catalog
from vtt_bridge.server.service import Service
from vtt_bridge.store import database, tables
from vtt_bridge.store.keys import Holder
from vtt_bridge.validation import BASE, documents, schema

built_in = cache(load_catalog)
_loop = asyncio.new_event_loop()


def plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))


class Game:
    def __init__(self, *tokens, catalog=None, secret=b"test", players=()):
        self.db = database.connect(":memory:")
        self.table = tables.create(self.db, "Test", secret=secret)
        self.received = defaultdict(list)  # updates, by player; the GM is ""
        self._ids = itertools.count()
        self.restart(catalog)
        for user in players:
            self.do("player.invite", user=user)
        self.sync(*tokens)

    def restart(self, catalog=None):
        """Forget all that is in memory."""
        self.service = Service(self.db, catalog or built_in())
        self.service.publish = self._publish

    async def _publish(self, result):
        for viewer, updates in result.told.updates.items():
            self.received[viewer] += plain(updates)

    def send(self, event, viewer="", **fields):
        before = {viewer: len(updates) for viewer, updates in self.received.items()}
        payload = {"id": f"c{next(self._ids)}", **fields}
        answer = self.service.answer(Holder(self.table, viewer), "key", event, payload)
        reply = plain(_loop.run_until_complete(answer))
        schema("reply.json").check(reply)
        assert reply["ok"] or reply["error"]["code"] != "internal"
        if reply["ok"] and "$defs" in documents()[f"{BASE}commands/{event}.json"]:
            schema(f"commands/{event}.json#/$defs/reply").check(reply)
        fresh = {v: updates[before.get(v, 0) :] for v, updates in self.received.items()}
        for update in itertools.chain(*fresh.values()):
            schema("update.json").check(update)
        if any(fresh.values()):
            self._latest = fresh
        return reply

    def do(self, event, viewer="", **fields):
        reply = self.send(event, viewer, **fields)
        assert reply["ok"], reply
        return reply

    def refused(self, event, viewer="", **fields):
        """The error of a command that must be refused, and must change nothing."""
        before = list(self.db.iterdump()), self.snapshot(), plain(self.received)
        reply = self.send(event, viewer, **fields)
        assert not reply["ok"], reply
        assert (list(self.db.iterdump()), self.snapshot(), plain(self.received)) == before
        return reply["error"]

    def sync(self, *tokens):
        return self.do("token.sync", tokens=list(tokens))

    def expose(self, token, affliction, **fields):
        return self.do("affliction.expose", token=token, affliction=affliction, **fields)

    def advance(self, by, **fields):
        return self.do("clock.advance", by=by, **fields)

    def view(self, token, viewer=""):
        return self.do("token.inspect", viewer, token=token)["token"]

    def snapshot(self, viewer=""):
        return self.do("table.snapshot", viewer)

    def health(self, token):
        return self.view(token)["health"]["value"]

    def conditions(self, token):
        """As a set of `id` and `id:grade`."""
        held = self.view(token)["conditions"]
        return {f"{c['id']}:{c['grade']}" if "grade" in c else c["id"] for c in held}

    def progress(self, token):
        return {case["entry"]: case["progress"] for case in self.view(token)["afflictions"]}

    def events(self, kind=None, viewer=""):
        """What the last command that changed anything told this viewer."""
        told = [event for update in self._latest.get(viewer, []) for event in update["events"]]
        return [event for event in told if kind in (None, event["kind"])]


def human(token_id="ana", health=20, stamina=2, resolve=2, **fields):
    """A token for `recovery`, which adds 4 to its rolls unless told otherwise."""
    stats = {"stamina": stamina, "resolve": resolve, **fields.pop("stats", {})}
    return {"id": token_id, "stats": stats, "health": {"value": health, "max": health}, **fields}


def average(token_id="ana", health=30, stats=None, **fields):
    """A token for `symptom`, with 10 in every stat."""
    stats = stats or dict.fromkeys(["agy", "awr", "chm", "end", "inl", "spd", "sth", "wil"], 10)
    return {"id": token_id, "stats": stats, "health": {"value": health, "max": health}, **fields}
