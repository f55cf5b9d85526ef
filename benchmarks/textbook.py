"""The baseline that the libraries' own tutorials lead to.

python-socketio on aiohttp, the product's schemas in a precompiled jsonschema, a commit for each
command and an update for each viewer. It has no keys, undo or repeat-safe ids.
"""

import argparse
import json
import random
import sqlite3
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import socketio
from aiohttp import web
from jsonschema import Draft202012Validator
from referencing import Registry

from vtt_bridge.validation import BASE, documents

parser = argparse.ArgumentParser()
parser.add_argument("--port", type=int)
parser.add_argument("--data", type=Path)
options = parser.parse_args()

registry: Registry[Any] = Registry().with_contents(documents().items()).crawl()
validators = {
    Path(name).stem: Draft202012Validator({"$ref": name}, registry=registry)
    for name in documents()
    if name.startswith(f"{BASE}commands/")
}
db = sqlite3.connect(options.data / "baseline.sqlite3")
db.executescript("""
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    CREATE TABLE tokens (table_id TEXT, id TEXT, token TEXT, PRIMARY KEY (table_id, id));
    CREATE TABLE log (table_id TEXT, events TEXT);
""")
io = socketio.AsyncServer(async_mode="aiohttp")

Json = dict[str, Any]


@dataclass
class Table:
    seq: int = 0
    time: int = 0
    tokens: dict[str, Json] = field(default_factory=dict)
    viewers: dict[str, str] = field(default_factory=dict)


tables: defaultdict[str, Table] = defaultdict(Table)
seats: dict[str, str] = {}


async def connect(sid: str, _: Any, auth: dict[str, str]) -> None:
    seats[sid], _, user = auth["key"].partition(":")
    tables[seats[sid]].viewers[sid] = user or "gm"


def play(table: Table, event: str, payload: Json) -> tuple[list[Json], list[Json]]:
    """The tokens changed, and the events. A hit, an exposure and a round are each one save."""
    if event == "token.sync":
        for sheet in payload["tokens"]:
            table.tokens.setdefault(sheet["id"], {"conditions": []}).update(sheet)
        return [table.tokens[sheet["id"]] for sheet in payload["tokens"]], []
    token = table.tokens[payload.get("target") or payload.get("token", "token-0")]
    if event in ("token.move", "weapon.coat"):
        token["position"] = payload.get("position")
        return [token], []
    table.time += 6 * (event == "clock.advance")
    face, about = random.randint(1, 20), {"time": table.time, "token": token["id"]}
    events = [{"kind": "save", **about, "faces": [face], "modifiers": token["stats"], "target": 14}]
    if face + sum(token["stats"].values()) < 14:
        token["health"]["value"] -= 4
        token["conditions"] = [{"id": "poisoned", "grade": "grave"}]
        events.append({"kind": "damage", **about, "amount": 4})
    return [token], events


async def command(event: str, sid: str, payload: Json) -> Json:
    validators[event].validate(payload)
    table_id, table = seats[sid], tables[seats[sid]]
    if event == "player.invite":
        return {"ok": True, "key": f"{table_id}:{payload['user']}"}
    changed, events = play(table, event, payload)
    with db:
        rows = [(table_id, token["id"], json.dumps(token)) for token in changed]
        db.executemany("REPLACE INTO tokens VALUES (?, ?, ?)", rows)
        db.execute("INSERT INTO log VALUES (?, ?)", (table_id, json.dumps(events)))
    table.seq += 1
    for viewer, user in table.viewers.items():
        own = {t["id"] for t in changed if user == "gm" or user in t["owners"]}
        public = ("id", "name", "conditions", "position")
        views = [t if t["id"] in own else {name: t.get(name) for name in public} for t in changed]
        seen = [e for e in events if e["kind"] == "damage" or e["token"] in own]
        update = {"seq": table.seq, "time": table.time, "tokens": views, "events": seen}
        await io.emit("update", update, to=viewer)
    return {"ok": True, "seq": table.seq}


io.on("connect", connect)
io.on("*", command)
app = web.Application()
io.attach(app)
web.run_app(app, host="127.0.0.1", port=options.port, shutdown_timeout=0.1)
