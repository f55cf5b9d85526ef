import asyncio
import json
from contextlib import closing

import msgspec

from tests.harness import ROOT
from vtt_bridge.catalog.load import load_catalog
from vtt_bridge.server.service import Service
from vtt_bridge.store import database, tables

SKIPS = ["1 round", "1 minute", "10 minutes", "1 hour", "12 hours", "2 days", "40 days", "2 years"]
# Where the page looks each sort of word up. `condition` stands for the condition catalog.
GROUPS = {
    "aftereffect": ["aftereffect", "condition"],
    "modifier": ["stat", "modifier", "condition"],
    "progress": ["progress", "amount"],
    "purpose": ["purpose", "condition", "amount"],
}


def test_the_modules_unit_tests_pass(npm):
    npm("test")


def words_of_entry(entry):
    yield "kind", entry["kind"]
    yield from (("vector", vector) for vector in entry["vectors"])
    yield from (("amount", amount["id"]) for amount in entry["amounts"])
    yield from (("fact", fact["label"]) for fact in entry["facts"])


def words_of_token(token):
    yield from (("reserve", name) for name in token["reserves"])
    yield from (("wound", name) for name in token["wounds"])
    yield from (("aftereffect", case["aftereffect"]) for case in token["aftereffects"])
    yield from (("progress", name) for case in token["afflictions"] for name in case["progress"])


def words_of_event(event):
    yield from (("modifier", name) for name in event.get("modifiers", ()))
    for field, group in [("purpose", "purpose"), ("note", "note"), ("type", "damage")]:
        if field in event:
            yield group, event[field]
    if event["kind"] == "ended":
        yield "ended", event["reason"]


async def play_every_entry(service, table):
    """Each on a frail, a fair and a sturdy token. Returns the words sent, and the conditions."""

    async def send(event, **fields):
        reply = msgspec.json.decode(msgspec.json.encode(await service.as_gm(table, event, fields)))
        assert reply["ok"], (fields, reply)
        return reply

    catalog = await send("catalog.list")
    assert "next" not in catalog
    stats = [stat for rule_set in catalog["rule_sets"] for stat in rule_set["stats"]]
    words = {word for entry in catalog["entries"] for word in words_of_entry(entry)}

    async def hear(seq):
        for told in (await send("history.list", after=seq - 1))["entries"]:
            for event in told["events"]:
                behind = [event]
                if event["kind"] == "summary":
                    page = await send("history.events", seq=told["seq"], token=event["token"])
                    behind = page["events"]
                words.update(word for one in behind for word in words_of_event(one))

    for entry in catalog["entries"]:
        amount = {amount["id"]: 4 for amount in entry["amounts"]}
        how = {"amount": amount} if amount else {}
        for value, doses in [(1, 8), (6, 2), (15, 1)]:
            token = f"{entry['id']} {value}"
            health = {"value": 30, "max": 30}
            sheet = {"id": token, "stats": dict.fromkeys(stats, value), "health": health}
            await send("token.sync", tokens=[sheet])
            how |= {"doses": doses} if entry["dosed"] else {}
            reply = await send("affliction.expose", token=token, affliction=entry["id"], **how)
            await hear(reply["seq"])
    for skip in SKIPS:
        reply = await send("clock.advance", by=skip)
        await hear(reply["seq"])
        tokens = (await send("table.snapshot"))["tokens"]
        words.update(word for token in tokens for word in words_of_token(token))
    return words, [condition["id"] for condition in catalog["conditions"]]


def test_the_language_file_has_every_word_that_the_catalog_makes_the_server_send():
    with closing(database.connect(":memory:")) as db:
        table = tables.create(db, "Words", secret=b"words")
        words, conditions = asyncio.run(play_every_entry(Service(db, load_catalog()), table))
    language = json.loads((ROOT / "module/lang/en.json").read_text(encoding="utf-8"))
    known = {*language, *(f"VTTBRIDGE.condition.{name}" for name in conditions)}

    assert {("purpose", "convalescence"), ("note", "level-rises")} <= words
    assert [
        f"{sort}.{word}"
        for sort, word in sorted(words)
        if not any(f"VTTBRIDGE.{group}.{word}" in known for group in GROUPS.get(sort, [sort]))
    ] == []
