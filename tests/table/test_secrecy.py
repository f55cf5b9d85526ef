import json

import pytest

from tests.game import Game, human

VENOM = "recovery/rattlesnake"


def party():
    ana = human(owners=["pat"], weapons=[{"id": "dagger"}], health=500)
    return Game(ana, human("guard", health=500), players=["pat", "sam"])


@pytest.fixture
def game():
    return party()


def everything(game, user):
    """All that a player has been sent, or can ask for."""
    history = game.do("history.list", user, limit=200)
    rolls = [
        game.do("history.events", user, seq=seq, token=token)
        for seq in range(1, history["seq"] + 1)
        for token in ("ana", "guard")
    ]
    snapshot = game.snapshot(user) | {"table_id": None}
    return [game.received[user], history, rolls, snapshot, game.do("catalog.list", user)]


def test_an_owner_sees_the_exposure_roll_but_no_name_until_a_symptom(game):
    game.expose("ana", VENOM, dice=[2])
    assert [(e["kind"], e["total"]) for e in game.events(viewer="pat")] == [("save", 6)]
    assert "attlesnake" not in json.dumps(everything(game, "pat"))
    game.advance("1 hour", dice=[11])
    (case,) = game.view("ana", "pat")["afflictions"]
    assert (case["entry"], case["progress"]["successes"], case["next_save"]) == (VENOM, 2, 7200)
    assert not {"case", "secret", "shown", "revealed"} & case.keys()


def test_of_another_token_a_player_gets_name_conditions_and_damage(game):
    game.do("weapon.coat", token="ana", weapon="dagger", affliction=VENOM)
    game.expose("ana", VENOM, dice=[2])
    game.advance("1 hour", dice=[2])
    assert game.view("ana", "sam").keys() == {"id", "name", "conditions"}
    assert [event["kind"] for event in game.events(viewer="sam")] == [
        *("clock", "damage", "conditions")
    ]
    assert game.events("damage", "sam")[0]["amount"] == 4
    assert "attlesnake" not in json.dumps(everything(game, "sam"))


def test_a_secret_affliction_shows_only_symptoms_until_it_is_revealed(game):
    game.expose("ana", VENOM, dice=[2], secret=True)
    game.advance("100 hours", dice=[2] * 100)
    assert game.view("ana", "pat")["health"]["value"] == 100
    assert game.events("summary", "pat")[0]["saves"] == 0
    assert "attlesnake" not in json.dumps(everything(game, "pat"))
    assert '"save"' not in json.dumps(everything(game, "pat"))

    game.do("affliction.reveal", token="ana", affliction=VENOM, users=["sam"])
    assert game.view("ana", "sam")["afflictions"][0]["entry"] == VENOM
    assert "attlesnake" not in json.dumps(everything(game, "pat"))
    game.do("affliction.reveal", token="ana", affliction=VENOM)
    assert game.view("ana", "pat")["afflictions"][0]["entry"] == VENOM


def test_a_hidden_token_does_not_exist_for_players(game):
    nothing = game.send("token.inspect", "pat", token="lurker")
    before = everything(game, "pat")
    game.sync(human("lurker", hidden=True, owners=["pat"]))
    game.expose("lurker", "recovery/bleach", dice=[2])
    game.do("token.remove", token="lurker")
    game.do("history.undo")
    assert game.send("token.inspect", "pat", token="lurker") == nothing
    assert "lurker" not in json.dumps(game.send("token.inspect", "pat", token="lurke"))
    assert everything(game, "pat") == before


def test_hiding_a_token_takes_it_off_the_players_maps(game):
    game.sync({"id": "guard", "hidden": True})
    assert game.received["pat"][-1]["removed"] == ["guard"]


def test_a_player_cannot_tell_a_game_with_secrets_from_one_without():
    def play(with_secrets):
        game, replies = party(), []

        def secretly(event, **fields):
            if with_secrets:
                game.do(event, **fields)

        def player(event, **fields):
            replies.append(game.send(event, "pat", **fields))

        secretly("token.sync", tokens=[human("lurker", hidden=True, health=5000, stamina=-50)])
        secretly("affliction.expose", token="lurker", affliction="recovery/curare")
        secretly(
            "affliction.expose", token="ana", affliction="recovery/cancer", secret=True, dice=[2]
        )
        secretly("affliction.expose", token="guard", affliction="recovery/leprosy", dice=[2])
        secretly("weapon.coat", token="ana", weapon="dagger", affliction=VENOM, secret=True, hits=9)
        secretly("weapon.coat", token="ana", weapon="ring", affliction=VENOM, secret=True)
        game.sync({"id": "post"})  # It has no stats to save with.
        player("weapon.hit", token="ana", weapon="dagger", target="post")
        player("weapon.wipe", token="ana", weapon="dagger")
        player("affliction.treat", token="ana", treatment="medical-help")
        player(
            "affliction.treat", token="ana", treatment="medical-help", affliction="recovery/cancer"
        )
        game.expose("ana", "recovery/lsd", doses=5)
        game.advance("10 minutes")
        game.expose("ana", "recovery/ammonia", dice=[1])
        game.sync({"id": "ana", "stats": {"stamina": -50, "resolve": 0}})
        game.advance("1 day")
        secretly("affliction.cure", token="ana", affliction="recovery/cancer")
        secretly("history.undo")
        game.do("history.undo")
        return replies, everything(game, "pat"), everything(game, "sam"), game.received[""]

    *seen, gm = play(with_secrets=True)
    *plainly_seen, plain_gm = play(with_secrets=False)
    assert seen == plainly_seen
    assert gm != plain_gm
    assert [update["seq"] for update in seen[1][0]] == list(range(1, len(seen[1][0]) + 1))


def test_a_players_catalog_has_conditions_but_no_entries(game):
    listing = game.do("catalog.list", "pat")
    assert listing["entries"] == []
    assert "fever" in {condition["id"] for condition in listing["conditions"]}


@pytest.mark.parametrize(
    ("event", "fields"),
    [
        ("token.sync", {"tokens": []}),
        ("token.remove", {"token": "ana"}),
        ("token.move", {"token": "guard", "position": {"x": 0, "y": 0}}),
        ("affliction.cure", {"token": "ana", "affliction": VENOM}),
        ("affliction.reveal", {"token": "ana", "affliction": VENOM}),
        ("affliction.treat", {"token": "ana", "treatment": "medical-help", "by": "guard"}),
        ("condition.dismiss", {"token": "ana", "condition": "fever"}),
        ("dose.give", {"token": "ana", "affliction": VENOM}),
        ("weapon.hit", {"token": "guard", "weapon": "spear", "target": "ana"}),
        ("weapon.wipe", {"token": "guard", "weapon": "spear"}),
        ("clock.advance", {"by": 6}),
        ("history.undo", {}),
        ("player.invite", {"user": "pat"}),
        ("player.revoke", {"user": "sam"}),
        ("table.configure", {"settings": {}}),
        ("table.snapshot", {"as": "sam"}),
    ],
)
def test_what_a_player_may_not_do(game, event, fields):
    assert game.refused(event, "pat", **fields)["code"] == "forbidden"


@pytest.mark.parametrize("giver", ["", "sam"])
def test_a_cure_for_one_thing_is_not_used_up_on_what_has_yet_to_show(giver):
    stats = {"con_save": -40}
    game = Game(human(stats=stats), human("bo", owners=["sam"]), players=["sam"])
    game.expose("ana", "srd5/sight-rot-2014", secret=True)
    game.expose("ana", "srd5/torpor")
    given = {"token": "ana", "treatment": "lesser-restoration", "by": "bo"}
    if game.do("affliction.treat", giver, **given).get("waiting"):
        game.do(
            "approval.answer", approval=game.snapshot()["table"]["approvals"][0]["id"], allow=True
        )
    assert list(game.progress("ana")) == ["srd5/sight-rot-2014"]


@pytest.mark.parametrize("secret", [True, False])
def test_undoing_what_a_move_led_to_is_told_only_to_those_who_saw_it(secret):
    game = Game(human(owners=["pat"], position={"x": 0, "y": 0}), players=["pat", "sam"])
    trap = {"affliction": "recovery/phosgene", "position": {"x": 5, "y": 5}, "radius": 1}
    game.do("cloud.place", **trap, secret=secret)
    game.do("token.move", token="ana", position=trap["position"], dice=[20])
    game.do("history.undo")
    told = {user: bool(game.events("undo", user)) for user in ("", "pat", "sam")}
    assert told == {"": True, "pat": not secret, "sam": False}


def test_hidden_steps_do_not_change_the_order_of_a_skips_lines():
    def lines(in_secret_gas):
        here = {"x": 1, "y": 1}
        game = Game(human(position=here, stats={"con_save": 30}), human("bo"), players=["pat"])
        for token in ("ana", "bo"):
            game.expose(token, VENOM, dice=[2])
        if in_secret_gas:  # She resists it every round.
            gas = {"affliction": "srd5/essence-of-ether", "position": here, "radius": 1}
            game.do("cloud.place", **gas, lasts="2 hours", secret=True)
        game.advance("1 hour")
        return game.events(viewer="pat")

    assert lines(True) == lines(False) != []


def test_amending_a_hidden_roll_of_a_skip_goes_unnoticed_after_a_restart():
    game = Game(human("zed"), human("ana"), human("spy", hidden=True), players=["pat"])
    for token in ("zed", "ana", "spy"):
        game.expose(token, VENOM, dice=[2])
    game.advance("1 hour")
    game.restart()
    before = len(game.received["pat"])
    game.do("history.amend", token="spy", outcome="failure")
    assert game.received["pat"][before:] == []


def marks(game, viewer=""):
    return {event["kind"]: event.get("withheld") for event in game.events(viewer=viewer)}


def test_the_gm_is_told_which_lines_the_players_did_not_get(game):
    game.expose("ana", VENOM, dice=[2])
    assert marks(game) == {"exposed": "all", "save": "part", "contracted": "all"}
    assert marks(game, "pat") == {"save": None}
    game.advance("1 hour", dice=[2])
    assert set(marks(game).values()) == {None}

    game.expose("guard", VENOM, dice=[2])
    assert set(marks(game).values()) == {None}


@pytest.mark.parametrize("token", ["ana", "guard"])
def test_a_secrets_lines_are_marked_until_it_is_revealed(game, token):
    game.sync({"id": token, "stats": {"stamina": -50, "resolve": 0}})
    game.expose(token, VENOM, secret=True)
    game.advance("1 hour")
    assert [marks(game)[kind] for kind in ("save", "damage", "conditions")] == ["all", "part", None]
    game.advance("2 days")
    assert (marks(game)["summary"], marks(game, "pat")["summary"]) == ("part", None)
    game.do("affliction.reveal", token=token, affliction=VENOM, users=["pat"])
    game.advance("2 days")
    assert marks(game)["summary"] is None
