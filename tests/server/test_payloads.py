"""Payloads made from the schemas, valid and broken: each gets an answer, and none does harm."""

import copy
import json
import random

from hypothesis import settings
from jsonschema import Draft202012Validator
from referencing import Registry

from tests.moves import EVENTS, TOKENS, Moves
from tests.wire import Wire
from vtt_bridge.validation import BASE, documents, schema

JUNK = [None, True, -1, 0.5, 2**53 - 1, "", "x" * 5000, [], [[]], {}, {"": {}}, [None] * 2000]


def broken(rng, payload):
    """With one value anywhere in it replaced, dropped or added."""
    node = payload = copy.deepcopy(payload)
    while True:
        place = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if not (node[place] and isinstance(node[place], dict | list) and rng.random() < 0.7):
            break
        node = node[place]
    harm = rng.randrange(5)
    if harm == 0:
        del node[place]
    else:
        node["stranger" if harm == 1 and isinstance(node, dict) else place] = rng.choice(JUNK)
    return payload


def test_every_generated_payload_is_answered(server):
    rng, registry = random.Random(1), Registry().with_contents(documents().items())
    gm, accepted = Wire(server, server.create_table()["key"]), set()
    for number in range(settings.default.max_examples // 3):
        gm.send("history.rewind", seq=1) if number % 5 == 0 else None
        gm.do("token.sync", tokens=TOKENS)
        for event in EVENTS:
            moves, before = Moves(rng, wild=rng.choice([0, 0.1, 0.5])), gm.do("table.snapshot")
            payload = moves.command(event, before) | {"id": f"{event} {number}"}
            rules = Draft202012Validator(
                {"$ref": f"{BASE}commands/{event}.json"}, registry=registry
            )
            for sent in (broken(rng, payload), payload):
                gm.socket.send("421" + json.dumps([event, sent]))
                reply, seen = gm.reply(), (event, str(sent)[:500])
                schema("reply.json").check(reply)
                if reply["ok"]:
                    assert rules.is_valid(sent), seen
                    accepted.add(event)
                    before = gm.do("table.snapshot")
                else:
                    assert reply["error"]["code"] not in ("internal", "store"), seen
                    assert gm.do("table.snapshot") == before, seen
            while gm.updates:
                update = gm.updates.pop()
                schema("update.json").check(update) if "seq" in update else None
    assert gm.longest < 1_000_000
    assert len(accepted) > len(EVENTS) * 2 / 3, "Too few payloads get past the checks."
