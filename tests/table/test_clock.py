import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.game import Game, average, built_in, human

HERE = {"x": 1, "y": 1}


def poisoned(*entries, **fields):
    game = Game(human(**fields))
    for entry in entries:
        game.expose("ana", f"recovery/{entry}", dice=[1])
    return game


def state(game):
    """Everything but the numbered changes, which only ever count up."""
    tokens = [token | {"changes": None} for token in game.snapshot()["tokens"]]
    return game.snapshot()["time"], tokens


def test_steps_go_by_time_and_then_by_which_began_first():
    game = Game(human("zed"), human("ana"))
    game.expose("zed", "recovery/influenza", dice=[2])
    game.expose("ana", "recovery/malaria", dice=[2])
    game.expose("zed", "recovery/common-cold", dice=[2])
    game.expose("ana", "recovery/rattlesnake", dice=[2])
    game.advance("1 day", dice=[20, 2, 3, 4])
    order = [(save["token"], save["entry_name"]) for save in game.events("save")]
    assert order == [
        ("ana", "Rattlesnake venom"),
        ("zed", "Influenza"),
        ("ana", "Malaria"),
        ("zed", "Common cold"),
    ]


def test_an_earlier_time_changes_nothing_and_leaves_nothing_to_undo():
    game = poisoned("rattlesnake")
    later = game.do("clock.advance", to=3600, dice=[2])
    earlier = game.do("clock.advance", to=600, dice=[])
    assert (earlier["seq"], earlier["time"], earlier["behind"]) == (later["seq"], 3600, 3000)
    assert game.do("history.undo")["time"] == 0


def test_to_the_next_save():
    game = poisoned("malaria", "black-mamba")
    assert game.do("clock.advance", until="next-save", dice=[20])["time"] == 600
    assert game.do("clock.advance", until="next-save", dice=[20])["time"] == 86_400
    assert game.refused("clock.advance", until="next-save")["code"] == "against-rules"


def test_the_round_is_a_setting():
    game = Game(human())
    game.do("table.configure", settings={"round": 3})
    game.expose("ana", "recovery/curare", dice=[2])
    assert game.advance("2 rounds", dice=[2, 2])["time"] == 6


def test_a_skip_can_stop_when_a_token_goes_down():
    game = Game(human(health=6), human("bo"))
    for token in ("ana", "bo"):
        game.expose(token, "recovery/rattlesnake", dice=[2])
    assert game.advance("1 week", stop="down", dice=[2, 2, 2])["time"] == 7200
    assert game.events("clock")[0]["stopped"] == "ana"
    assert game.health("bo") == 12


def test_a_token_that_is_down_resumes_on_the_old_schedule():
    game = poisoned("rattlesnake", health=4)
    game.advance("100 years 30 minutes", dice=[])
    assert game.view("ana")["afflictions"][0]["paused"] == {"reason": "down"}
    game.sync(human())
    game.advance("29 minutes", dice=[])
    game.advance("1 minute", dice=[2])
    assert game.health("ana") == 16


def test_fixed_times_run_out_while_down():
    game = poisoned("rattlesnake", "lsd", health=4)
    game.advance("1 day", dice=[])
    assert list(game.progress("ana")) == ["recovery/rattlesnake"]


def test_death_stops_an_affliction_and_can_be_taken_back():
    game = poisoned("rattlesnake")
    game.sync({"id": "ana", "traits": ["dead"]})
    game.advance("1 day", dice=[])
    game.sync({"id": "ana", "traits": []})
    game.advance("1 hour", dice=[2])
    assert game.health("ana") == 16


def test_a_missing_stat_refuses_an_exposure_and_pauses_a_step():
    game = Game(human(), human("bo"))
    for token in ("ana", "bo"):
        game.expose(token, "recovery/rattlesnake", dice=[2])
    game.sync({"id": "ana", "stats": {"stamina": 2}})
    error = game.refused("affliction.expose", token="ana", affliction="recovery/ricin")
    assert error["code"] == "missing-stat"
    assert "'resolve'" in error["message"]
    game.advance("2 hours", dice=[2, 2])
    assert [(e["token"], e["stat"]) for e in game.events("paused")] == [("ana", "resolve")]
    assert (game.health("ana"), game.health("bo")) == (20, 12)


def test_a_long_skip_is_one_summary_a_token_with_its_rolls_by_page():
    game = poisoned("curare", health=2000, stamina=-50)
    seq = game.advance("1 hour")["seq"]
    clock, summary = game.events()
    assert (clock["by"], summary["saves"], summary["failed"]) == (3600, 499, 499)
    assert (summary["damage"], summary["down"]) == (2000, 3000)
    assert {c["id"] for c in summary["gained"]} == {"down", "paralysis", "poisoned"}
    events, page = [], {"next": 0}
    while "next" in page:
        page = game.do("history.events", seq=seq, token="ana", offset=page["next"])
        events += page["events"]
    assert [e["time"] for e in events if e["kind"] == "save"] == list(range(6, 3000, 6))


RECOVERY = [entry for entry in built_in().entries if entry.startswith("recovery/")]
exposures = st.lists(st.tuples(st.sampled_from(["ana", "bo"]), st.sampled_from(RECOVERY)))
gaps = st.lists(st.sampled_from([1, 6, 59, 600, 3600, 86_400, 30 * 86_400]), min_size=1, max_size=6)


def afflicted(exposures):
    game = Game(human(health=60), human("bo", health=9, stamina=5))
    for token, entry in exposures:
        if entry not in game.progress(token):
            game.expose(token, entry, dice=[1])
    return game


@given(exposures, gaps)
def test_one_advance_equals_any_split_of_it_with_restarts_between(exposures, gaps):
    whole, split = afflicted(exposures), afflicted(exposures)
    whole.advance(sum(gaps))
    for gap in gaps:
        split.advance(gap)
        split.restart()
    assert state(split) == state(whole)


@given(exposures, gaps)
def test_undo_retraces_every_advance_and_redo_repeats_it(exposures, gaps):
    game, states = afflicted(exposures), []
    for gap in gaps:
        states.append(state(game))
        game.advance(gap)
    end = state(game)
    while states:
        game.do("history.undo")
        assert state(game) == states.pop()
    game.advance(sum(gaps))
    assert state(game) == end


@pytest.mark.parametrize("secret", [b"a", b"b", b"c"])
def test_a_skip_ends_the_same_token_by_token_as_in_order_of_time(secret):
    def skip(**fields):
        names = "zed", "ana", "kit"
        game = Game(
            *(human(name, 10**6, -50) | {"position": HERE} for name in names), secret=secret
        )
        for name in reversed(names):
            game.expose(name, "recovery/curare")
        game.sync(*(human(name, 10**6, 3) for name in names))
        for gas in ("recovery/phosgene", "recovery/mustard-gas"):
            game.do("cloud.place", affliction=gas, position=HERE, radius=1, lasts="9 hours")
        begun = game.service.seat(game.table).table.header.scene.cases_begun
        game.advance("8 hours", **fields)
        later = game.service.seat(game.table).table.tokens.values()
        assert sum(case.number > begun for token in later for case in token.body.cases) > 1
        return state(game), game.events()

    assert skip() == skip(stop="down")  # Nobody goes down, but it might have to halt.


def test_the_lines_of_a_short_skip_are_in_order_of_time():
    game = Game(human("zed", 100), human("ana", 100))
    for token in ("zed", "ana"):
        game.expose(token, "recovery/malaria", dice=[2])
    game.sync(*({"id": name, "stats": {"stamina": -50, "resolve": 0}} for name in ("zed", "ana")))
    game.advance("2 days")
    saves = [(save["time"] // 86_400, save["token"]) for save in game.events("save")]
    assert saves == [(1, "ana"), (1, "zed"), (2, "ana"), (2, "zed")]
    assert game.events()[0]["kind"] == "clock"


@pytest.mark.parametrize("secret", [b"%d" % number for number in range(10, 20)])
def test_a_token_that_caught_it_and_fell_in_one_skip_owes_nothing_for_the_time_down(secret):
    names = "ana", "bo", "cy"
    game = Game(*(human(name, 12, 3, 3, position=HERE) for name in names), secret=secret)
    game.do("cloud.place", affliction="recovery/nerve-agent", position=HERE, radius=1)
    game.advance("1 hour")
    game.sync(*(human(name, 100) for name in names))
    game.advance(1)
    assert [game.health(name) for name in names] == [100] * 3


def test_damage_too_large_for_64_bits_does_not_stop_the_clock():
    game = Game({"id": "ana", "stats": average()["stats"]})
    flood = {"kind": "hazard", "every": "1 minute", "amounts": {"points": {"default": 1000}}}
    flood["symptoms"] = [{"damage": "*".join(["points"] * 7)}]
    game.do("entry.save", entry={"id": "symptom/flood", "name": "Flood", **flood})
    game.expose("ana", "symptom/flood")
    game.advance("1 hour")
    assert game.events("summary")[0]["damage"] == 60 * 1000**7


def sick(**entries):
    """By token. An hour into the first day, each catches something that it can never shake off."""
    game = Game(*(human(token, 500, stats={"con_save": -40}) for token in entries))
    game.advance("1 hour")
    for token, entry in entries.items():
        game.expose(token, f"srd5/{entry}", dice=[1, 1])
    return game


def saves(game):
    return [(save["token"], save["time"] / 3600) for save in game.events("save")]


def test_only_those_who_rest_save_and_a_rest_takes_no_time():
    game = sick(**dict.fromkeys(["ana", "bo", "cy"], "sewer-plague-2014"))
    game.advance("1 day")
    game.do("token.rest", tokens=["ana", "cy"])
    assert (saves(game), game.snapshot()["time"]) == ([("ana", 25), ("cy", 25)], 25 * 3600)


def test_a_rest_dawn_and_24_hours_each_bring_only_their_own_saves():
    game = sick(rest="sewer-plague-2014", dawn="sewer-plague", day="pale-tincture")
    game.advance("1 day")
    game.do("token.rest", tokens=["rest", "dawn", "day"])
    assert saves(game) == [("rest", 25)]
    game.advance("2 days")
    assert saves(game) == [("dawn", 24 + 6), ("day", 48 + 1), ("dawn", 48 + 6), ("day", 72 + 1)]
