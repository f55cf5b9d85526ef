"""The baseline that the libraries' own tutorials lead to.

python-socketio on aiohttp, the product's schemas in a precompiled jsonschema, a commit for each
command and an update for each viewer. It has no keys, undo or repeat-safe ids.
"""

import argparse
import json
import random
import sqlite3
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
db = sqlite3.connect(options.data / "textbook.sqlite3")
db.executescript("""
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    CREATE TABLE tokens (id TEXT PRIMARY KEY, token TEXT);
    CREATE TABLE log (events TEXT);
""")
io = socketio.AsyncServer(async_mode="aiohttp")
viewers: dict[str, str] = {}
tokens: dict[str, dict[str, Any]] = {}


async def connect(sid: str, _: Any, auth: dict[str, str]) -> None:
    viewers[sid] = auth["key"]


def seen_by(user: str, token: dict[str, Any]) -> dict[str, Any]:
    if user.startswith("player") and user not in token.get("owners", ()):
        return {"id": token["id"], "conditions": token["conditions"]}
    return token


async def command(event: str, _: str, payload: dict[str, Any]) -> dict[str, Any]:
    validators[event].validate(payload)
    if event == "player.invite":
        return {"ok": True, "key": payload["user"]}
    events = []
    if event == "token.sync":
        changed = [sheet | {"conditions": []} for sheet in payload["tokens"]]
        tokens.update((token["id"], token) for token in changed)
    else:
        changed = [token := tokens[payload["token"]]]
        face = random.randint(1, 20)
        events.append({"kind": "save", "token": token["id"], "faces": [face], "target": 14})
        if face + sum(token["stats"].values()) < 14:
            token["health"]["value"] -= 4
            token["conditions"] = [{"id": "poisoned", "grade": "grave"}]
            events.append({"kind": "damage", "token": token["id"], "amount": 4})
    with db:
        rows = [(token["id"], json.dumps(token)) for token in changed]
        db.executemany("REPLACE INTO tokens VALUES (?, ?)", rows)
        seq = db.execute("INSERT INTO log VALUES (?)", (json.dumps(events),)).lastrowid
    for sid, user in viewers.items():
        views = [seen_by(user, token) for token in changed]
        await io.emit("update", {"seq": seq, "time": 0, "tokens": views, "events": events}, to=sid)
    return {"ok": True, "seq": seq}


io.on("connect", connect)
io.on("*", command)
app = web.Application()
io.attach(app)
web.run_app(app, host="127.0.0.1", port=options.port, shutdown_timeout=0.1)
