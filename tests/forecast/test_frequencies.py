"""Forecasts against what the engine does to a crowd, with a table's real dice."""

from dataclasses import replace
from math import sqrt
from statistics import fmean, stdev

import pytest

from tests.forecast.asking import odds, token
from tests.game import Game, built_in
from vtt_bridge.rules.entry import Entry, RuleSet
from vtt_bridge.rules.formula import Formula

CROWD = 300
SYMPTOM = dict.fromkeys(["agy", "awr", "chm", "end", "inl", "spd", "sth", "wil"], 7)


def near(found, share, count, odds):
    error = sqrt(share * (1 - share) * (1 / CROWD + 1 / odds.get("samples", float("inf"))))
    return found / count == pytest.approx(share, abs=3.5 * error + 1e-9)


@pytest.mark.parametrize(
    ("entry", "health", "stats", "exact"),
    [
        ("recovery/painkiller-overdose", 18, {"stamina": 2, "resolve": 2}, True),
        ("srd5/pale-tincture", 25, {"con_save": 2}, True),
        ("staged/widows-nettle", 18, {"fortitude": 6}, True),
        ("staged/barrow-wasting", 45, {"fortitude": 14}, True),
        ("symptom/wound-infection", 4, SYMPTOM, True),
        ("symptom/dancing-fever", 2, SYMPTOM, False),
        ("virulence/tomb-dust", 10, {"constitution": 2}, True),
    ],
)
def test_a_crowd_fares_as_forecast(entry, health, stats, exact):
    names = [f"t{number}" for number in range(CROWD)]
    game = Game(*(token(health, name, **stats) for name in names))
    found = game.do("forecast.exposure", token="t0", affliction=entry)["forecast"]
    assert found["exact"] == exact and 0.02 < found["down"] < 0.98
    for name in names:
        game.expose(name, entry)
    game.advance("1 year", rests=True)
    views = [game.view(name) for name in names]
    down = sum({"id": "down"} in view["conditions"] for view in views)
    assert near(down, found["down"], CROWD, found)
    lost = [health - view["health"]["value"] for view in views]
    assert fmean(lost) == pytest.approx(found["damage"], abs=4 * stdev(lost) / sqrt(CROWD))


def test_a_skip_goes_as_previewed():
    names = [f"t{number}" for number in range(CROWD)]
    game = Game(*(token(14, name, stamina=2, resolve=2, fortitude=4) for name in names))
    for name in names:
        game.expose(name, "recovery/arsenic", dice=[2])
        game.expose(name, "staged/millers-rattle", dice=[10])
    preview = game.do("forecast.skip", by="5 days", rests=True)
    (share,) = {row["down"] for row in preview["tokens"]}
    assert len(preview["tokens"]) == CROWD and 0.1 < share < 0.9
    assert game.do("forecast.skip", by="4 days")["tokens"][0]["down"] == 0
    game.advance("5 days", rests=True)
    assert near(sum(game.health(name) == 0 for name in names), share, CROWD, {})


def test_sampling_is_seeded_and_gives_its_margin():
    first, second = (odds(token(30, **SYMPTOM), "symptom/dancing-fever") for _ in range(2))
    assert first == second and not first["exact"]
    assert first["margin"] == pytest.approx(0.98 / sqrt(first["samples"]))


class Leech(Entry):
    """Of a rule set that the forecaster has never met. It bites twice."""

    def expose(self, course, exposure):
        course.contract()
        course.schedule("bite", 60)
        self.bite(course)

    def step(self, course, step):
        self.bite(course)
        course.end("wore-off")

    def bite(self, course):
        course.damage(course.roll("damage", Formula.parse("1d6 - 1d2")))


class Coward(Leech):
    """It reads the victim's health, so one result can't stand for every health."""

    def bite(self, course):
        if course.victim.token.ledger.health.value > 4:
            super().bite(course)


@pytest.mark.parametrize(("sort", "exact"), [(Leech, True), (Coward, False)])
def test_a_new_rule_set_gets_forecasts_for_nothing(sort, exact):
    bites = [max(0, a - b) for a in range(1, 7) for b in (1, 2)]
    down = fmean(a + b >= 6 and (exact or a < 2) for a in bites for b in bites)
    entry = sort({"id": "swamp/leech", "name": "Leech", "kind": "hazard"})
    rules = RuleSet("swamp", "Swamp", (), {}, sort)
    catalog = replace(built_in(), rule_sets={"swamp": rules}, entries={entry.id: entry})
    game = Game(token(6), catalog=catalog)
    found = game.do("forecast.exposure", token="ana", affliction=entry.id)["forecast"]
    assert found["exact"] == exact
    assert found["down"] == pytest.approx(down, abs=1e-12 if exact else 0.008)
