import json

from tests.game import Game, built_in, human


def test_the_log_is_what_each_viewer_was_sent():
    game = Game(human(owners=["pat"]), human("bo"), players=["pat"])
    for token in ("ana", "bo") * 3:
        game.expose(token, "recovery/weed")
        game.advance("40 minutes")
    game.restart()
    for viewer in ("", "pat"):
        sent = [u for u in reversed(game.received[viewer]) if u["events"]]
        wanted = [{key: update[key] for key in ("seq", "time", "events")} for update in sent]
        entries, page = [], {"more": True}
        while page["more"]:
            before = {"before": entries[-1]["seq"]} if entries else {}
            page = game.do("history.list", viewer, limit=4, **before)
            entries += page["entries"]
        assert entries == wanted
        assert game.do("history.list", viewer, after=wanted[3]["seq"])["entries"] == wanted[:3]


def test_a_crowd_is_sent_in_messages_under_a_megabyte():
    crowd = [human(f"t{n}", name="x" * 200, health=200, stamina=-50) for n in range(1000)]
    game = Game(*crowd)
    for token in crowd:
        game.expose(token["id"], "recovery/rattlesnake")
    first = len(game.received[""])
    reply = game.advance("10 hours")
    updates = game.received[""][first:]
    assert [update.get("more", False) for update in updates[-2:]] == [True, False]
    assert [u["seq"] for u in updates] == list(range(first + 1, reply["seq"] + 1))
    assert sum(len(update["tokens"]) for update in updates) == len(game.events("summary")) == 1000

    pages = [game.snapshot()]
    while "next" in pages[-1]:
        pages.append(game.do("table.snapshot", after=pages[-1]["next"]))
    assert len({token["id"] for page in pages for token in page["tokens"]}) == 1000
    messages = [*updates, *pages, game.do("history.list")]
    assert max(len(json.dumps(message)) for message in messages) < 1_000_000


def test_the_gm_gets_the_whole_catalog():
    entries = {entry["id"]: entry for entry in Game().do("catalog.list")["entries"]}
    assert entries.keys() == built_in().entries.keys()
    assert {"label": "damage", "value": "2 to 8"} in entries["recovery/cancer"]["facts"]


def test_a_skip_too_long_to_hold_gives_a_player_the_little_that_they_see_in_order():
    lurker = human("lurker", hidden=True, health=10**6, stamina=-50)
    game = Game(human(owners=["pat"], stamina=-50), lurker, players=["pat"])
    game.expose("lurker", "recovery/curare")
    game.expose("ana", "recovery/rattlesnake")
    seq = game.advance("3 hours")["seq"]
    seen = [(event["kind"], event["time"] // 3600) for event in game.events(viewer="pat")]
    assert seen == [
        *[("clock", 3), ("onset", 1), ("damage", 1), ("save", 1), ("conditions", 1)],
        *[("damage", 2), ("save", 2), ("damage", 3), ("save", 3)],
    ]
    summaries = [
        (e["token"], e["saves"], e["damage"], len(e["gained"])) for e in game.events("summary")
    ]
    assert summaries == [("ana", 3, 12, 4), ("lurker", 1800, 7200, 2)]
    last = game.do("history.events", seq=seq, token="lurker", offset=3600)["events"]
    assert [(event["kind"], event["time"]) for event in last] == [
        ("damage", 10_800),
        ("save", 10_800),
    ]
