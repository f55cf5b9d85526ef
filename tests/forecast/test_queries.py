"""Forecasts at a table: who may ask, and that asking does nothing."""

import asyncio

import pytest

from tests.forecast.asking import token
from tests.game import Game, average, human
from vtt_bridge.server import slices
from vtt_bridge.store.keys import Holder

VENOM = "recovery/rattlesnake"
ASKED = {
    "forecast.exposure": {"token": "ana", "affliction": "recovery/curare"},
    "forecast.affliction": {"token": "ana", "affliction": VENOM},
    "forecast.skip": {"by": "10 days"},
}


def bitten(**options):
    game = Game(human(health=12, owners=["pat"]), players=["pat"], **options)
    game.expose("ana", VENOM, dice=[2])
    return game


@pytest.mark.parametrize("event", ASKED)
def test_only_the_gm_may_ask(event):
    game = bitten()
    assert game.refused(event, "pat", **ASKED[event])["code"] == "forbidden"
    assert game.refused(event, **ASKED[event], **{"as": "pat"})["code"] == "forbidden"


@pytest.mark.parametrize("event", ASKED)
def test_it_changes_nothing_and_owes_nothing_to_the_tables_dice(event):
    game, unasked, other = bitten(), bitten(), bitten(secret=b"other")
    before = list(game.db.iterdump()), game.snapshot(), repr(game.received)
    assert game.do(event, **ASKED[event]) == other.do(event, **ASKED[event])
    assert (list(game.db.iterdump()), game.snapshot(), repr(game.received)) == before
    game.advance("1 day")
    unasked.advance("1 day")
    assert game.events("save") == unasked.events("save") != []


def test_a_preview_lists_the_likeliest_to_go_down_first():
    game = Game(human("tough", 40), human("frail", 9), human("well"), human("fallen", 4))
    for name in ("tough", "frail", "fallen"):
        game.expose(name, VENOM, dice=[2])
    game.advance("1 hour", dice=[2, 2])
    frail, tough = game.do("forecast.skip", by="2 hours")["tokens"]
    assert (frail["token"], frail["down_after"]) == ("frail", pytest.approx(7200))
    assert frail["down"] == pytest.approx(13 / 20)  # Under 14 makes too few successes.
    assert (tough["token"], tough["down"], "down_after" in tough) == ("tough", 0, False)
    assert game.do("forecast.skip", by="59 minutes")["tokens"] == []


def test_a_preview_breathes_the_cloud_that_a_token_stands_in():
    game = Game(human(health=4, position={"x": 1, "y": 1}))
    cloud = {"position": {"x": 1, "y": 1}, "radius": 2, "lasts": "1 minute", "dice": [20]}
    game.do("cloud.place", affliction="recovery/mustard-gas", **cloud)
    (row,) = game.do("forecast.skip", by="1 hour")["tokens"]
    assert not row["exact"] and row["down"] > 0.95


def test_a_preview_of_a_varied_crowd_stops_at_its_limit_with_the_players_in():
    crowd = [average(f"t{n}", health=30 + n) for n in range(100)]
    game = Game(*crowd, average("hero", owners=["pat"]))
    for one in (*crowd, {"id": "hero"}):
        game.expose(one["id"], "symptom/sleep-deprivation")
    preview = game.do("forecast.skip", by="30 days")
    assert 0 < preview["left_out"] == 101 - len(preview["tokens"])
    assert "hero" in [row["token"] for row in preview["tokens"]]


def test_play_goes_on_during_a_long_forecast():
    game, finished = Game(average()), []

    async def send(event, **fields):
        reply = await game.service.answer(
            Holder(game.table, ""), "", event, {"id": event, **fields}
        )
        finished.append((event, reply["ok"]))

    async def both():
        slow = send("forecast.exposure", token="ana", affliction="symptom/dancing-fever")
        await asyncio.gather(slow, send("token.remove", token="ana"))

    asyncio.run(both())
    assert finished == [("token.remove", True), ("forecast.exposure", True)]


@pytest.mark.parametrize(
    ("event", "fields", "words"),
    [
        ("forecast.exposure", {"affliction": "recovery/ratlesnake"}, "Did you mean"),
        ("forecast.exposure", {"affliction": "srd5/serpent-venom"}, "no stat 'con_save'"),
        ("forecast.exposure", {"affliction": VENOM, "vector": "gas"}, "is delivered by"),
        ("forecast.exposure", {"affliction": VENOM, "treatment": "heal"}, "can't help"),
        ("forecast.exposure", {"text": "id: recovery/x\nnmae: X"}, "Line 2"),
        ("forecast.exposure", {"affliction": VENOM, "token": "bo"}, "down already"),
        ("forecast.affliction", {"affliction": VENOM}, "has no such case"),
    ],
)
def test_refusals(event, fields, words):
    game = Game(human(), token(0, "bo"))
    assert words in game.refused(event, **{"token": "ana", **fields})["message"]


def test_an_entrys_odds_leave_out_the_cloud_that_a_token_stands_in():
    game = Game(human(health=12, position={"x": 1, "y": 1}))
    clear = game.do("forecast.exposure", token="ana", affliction=VENOM)["forecast"]
    cloud = {"position": {"x": 1, "y": 1}, "radius": 2, "dice": [20]}
    game.do("cloud.place", affliction="recovery/mustard-gas", **cloud)
    assert game.do("forecast.exposure", token="ana", affliction=VENOM)["forecast"] == clear
    assert game.snapshot()["table"]["clouds"]


@pytest.mark.parametrize("event", ["forecast.skip", "forecast.affliction"])
def test_a_slow_forecast_tells_its_progress(event, monkeypatch):
    for name in ("SLICE", "FIRST_REPORT", "REPORT_EVERY"):
        monkeypatch.setattr(slices, name, 0)
    game, told = Game(*(token(200 + n, f"t{n}", con_save=0) for n in range(3))), []
    tincture = "srd5/pale-tincture"
    for n in range(3):
        game.expose(f"t{n}", tincture, dice=[1, 1])

    async def listen(table, done):
        told.append(done)

    game.service.progress = listen
    asked = {"by": "30 days"} if "skip" in event else {"token": "t0", "affliction": tincture}
    game.do(event, **asked)
    assert told.pop() is None
    assert told == sorted(told) and told[0] < told[-1] <= 1
