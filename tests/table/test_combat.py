import pytest

from tests.game import Game, human

CURARE = "recovery/curare"


@pytest.fixture
def game():
    game = Game(human(health=99), human("bo", health=99), human("cy", health=99), players=["pat"])
    game.do("combat.start", tokens=["ana", "bo"])
    game.expose("bo", CURARE, dice=[2])
    return game


def turn(game, *dice, **fields):
    time = game.do("combat.turn", dice=list(dice), **fields)["time"]
    combat = game.snapshot()["table"]["combat"]
    return combat["round"], combat["turn"], time


def test_a_step_waits_for_its_victims_turn(game):
    game.expose("cy", CURARE, dice=[2])
    assert turn(game) == (1, "bo", 0)
    assert turn(game, 2) == (2, "ana", 6)  # Cy is not in the fight, and goes by the clock.
    assert (game.health("bo"), game.health("cy")) == (99, 95)
    assert turn(game, 2) == (2, "bo", 6)
    assert game.health("bo") == 95


def test_a_turn_given_twice_deals_damage_once(game):
    game.advance("1 round", dice=[])
    turn(game, 2, token="bo")
    turn(game, token="ana")
    turn(game, token="bo")
    assert game.health("bo") == 95


def test_a_step_that_falls_due_later_in_the_round_happens_on_the_turn(game):
    game.advance(3, dice=[])
    turn(game, 2, token="bo")
    assert game.view("bo")["afflictions"][0]["next_save"] == 12


def test_a_step_a_round_overdue_is_released_and_keeps_its_schedule(game):
    game.advance(11, dice=[])
    game.advance(1, dice=[2])
    assert game.view("bo")["afflictions"][0]["next_save"] == 12


@pytest.mark.parametrize(
    ("event", "fields"), [("combat.end", {}), ("combat.start", {"tokens": ["ana"]})]
)
def test_leaving_the_fight_releases_steps_and_the_timers_carry_on(game, event, fields):
    game.advance("1 round", dice=[])
    game.do(event, dice=[2], **fields)
    game.advance("1 round", dice=[2])
    assert game.health("bo") == 91


def test_a_cloud_exposes_a_combatant_once_a_turn(game):
    game.sync({"id": "ana", "position": {"x": 0, "y": 0}})
    game.do("affliction.cure", token="bo", affliction=CURARE)
    game.do(
        "cloud.place",
        affliction="recovery/tear-gas",
        position={"x": 0, "y": 0},
        radius=1,
        dice=[20],
    )
    assert [turn(game), turn(game, 20), turn(game), turn(game, 20)][-1] == (3, "ana", 12)


def test_a_removed_combatant_is_skipped_and_a_hidden_one_is_not_shown(game):
    game.do("combat.start", tokens=["ana", "cy", "bo"])
    game.sync({"id": "cy", "hidden": True})
    seen = game.snapshot("pat")
    turn(game)
    assert game.snapshot("pat") == seen
    assert seen["table"]["combat"] == {"order": ["ana", "bo"], "round": 1, "turn": "ana"}
    game.do("token.remove", token="cy")
    assert turn(game) == (1, "bo", 0)


def test_playing_it_out_runs_a_fast_poison_to_its_end(game):
    play = {"until": "played-out", "token": "bo"}
    assert "End the fight" in game.refused("clock.advance", **play)["message"]
    game.do("combat.end")
    game.expose("bo", "recovery/malaria", dice=[2])
    assert game.do("clock.advance", **play, dice=[2, 2, 20])["time"] == 18
    assert "10 minutes" in game.refused("clock.advance", **play)["message"]


def test_playing_it_out_stops_when_the_victim_goes_down():
    game = Game(human(health=8))
    game.expose("ana", CURARE, dice=[2])
    assert game.do("clock.advance", until="played-out", token="ana", dice=[2])["time"] == 12


def test_a_timer_follows_its_combatant_when_the_order_changes(game):
    game.advance("1 round", dice=[])
    game.do("combat.start", tokens=["bo", "cy", "ana"], dice=[])
    turn(game, token="cy")  # Cy now has Bo's old place.
    turn(game, 2, token="bo")
    assert (game.health("bo"), game.health("cy")) == (95, 99)


def test_a_turn_goes_on_from_a_fight_in_which_it_is_nobodys(game):
    game.do("combat.step", fight="f", tokens=["ana", "bo"], round=1)
    assert turn(game) == (1, "ana", 0)


@pytest.mark.parametrize("clock_first", [True, False])
def test_a_host_may_report_the_clock_before_the_turn_or_after_it(game, clock_first):
    for number in (1, 2, 3):
        step = {"fight": "f", "tokens": ["bo", "ana"], "round": number, "token": "bo"}
        reports = [("clock.advance", {"to": 6 * (number - 1)}), ("combat.step", step)]
        for event, fields in reports if clock_first else reversed(reports):
            game.do(event, **fields)
        if number == 1:
            game.sync({"id": "bo", "stats": {"stamina": -50, "resolve": 0}})
    assert (game.snapshot()["time"], game.health("bo")) == (12, 91)


def test_a_timer_keeps_its_schedule_when_a_fight_starts():
    game = Game(human(), human("bo"))
    game.expose("bo", "recovery/rattlesnake", dice=[2])
    game.advance(3600 - 6, dice=[])
    game.do("combat.start", tokens=["ana", "bo"], dice=[])
    assert game.view("bo")["afflictions"][0]["next_save"] == 3600
    assert [turn(game), turn(game), turn(game, 2)][-1] == (2, "bo", 3600)
    assert game.health("bo") == 16
