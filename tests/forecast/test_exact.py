"""Exact odds against icepool and closed forms, with each rule restated from its page."""

from functools import cache

import icepool
import pytest
from icepool import Die, d4, d6, d20
from pytest import approx

from tests.forecast.asking import odds, token
from tests.game import Game, built_in
from vtt_bridge.rules.time import DAY, HOUR

CLOSE = {"abs": 1e-10}
RECOVERY = [name for name in built_in().entries if name.startswith("recovery/")]


def chance(die, outcome=True):
    return float(die.probability(outcome))


@cache
def successes(bonus, difficulty, pool):
    if pool:
        return max(1, bonus) @ (d20 >= difficulty)
    return d20.map(lambda face: 0 if face == 1 else max(0, face + bonus - difficulty + 1))


@pytest.mark.parametrize("pool", [False, True])
@pytest.mark.parametrize(
    ("name", "health", "difficulties", "damages"),
    [
        ("rattlesnake", 12, (14, 14), (4, 4)),
        ("ebola", 41, (18, 18), (8, 8)),
        ("ammonia", 5, (12, 12), (2, 2)),  # It heals what it took, but 0 was reached.
        ("cancer", 70, (12, 18), (2, 8)),
    ],
)
def test_recovery(name, health, difficulties, damages, pool):
    data = built_in().entry(f"recovery/{name}").data
    caught = chance(successes(5, data["exposure"], pool), 0)
    piled, left, down, taken = Die([0]), health, 0, 0
    for passed in range(health):
        ill = float(piled.probability("<", data["target"]))
        damage = min(damages[0] + passed, damages[1], left)
        left, taken = left - damage, taken + ill * damage
        if not left:
            down = ill
            break
        piled += successes(5, min(difficulties[0] + passed, difficulties[1]), pool)

    found = odds(token(health, stamina=2, resolve=3), data["id"], {"recovery.pool": pool})
    assert found["exact"] and 0 < down < 1
    assert found["resisted"] == approx(1 - caught, **CLOSE)
    assert found["down"] == approx(caught * down, **CLOSE)
    assert found["recovered"] == approx(caught * (1 - down), **CLOSE)
    assert found["damage"] == approx(caught * taken, **CLOSE)


@pytest.mark.parametrize("pool", [False, True])
@pytest.mark.parametrize(("stat", "health"), [(-3, 100), (2, 7), (6, 60)])
def test_all_of_recovery_is_exact(stat, health, pool):
    game = Game(token(health, stamina=stat, resolve=stat))
    game.do("table.configure", settings={"recovery.pool": pool})
    for name in RECOVERY:
        found = game.do("forecast.exposure", token="ana", affliction=name)["forecast"]
        whole = sum(found[share] for share in ("resisted", "recovered", "down", "lingers"))
        assert found["exact"] and whole == approx(1, **CLOSE), name


def test_one_that_could_go_on_for_ever():
    # Only a 20 succeeds, and for one success, so 20 of them take 400 months on average.
    found = odds(token(stamina=-3, resolve=-3), "recovery/leprosy")
    assert found["exact"] and found["recovered"] == approx(1 - found["resisted"], **CLOSE)
    assert found["duration"] == approx(400 * 30 * DAY, rel=1e-9)
    assert len(found["timeline"]) <= 48 and found["timeline"][-1]["recovered"] > 0.9


def test_one_that_never_ends():
    found = odds(token(stamina=-5, resolve=-5), "recovery/leprosy")
    assert (found["exact"], found["lingers"], found["duration"]) == (True, 1, None)


def test_immunity_doses_and_no_health():
    undead = token(traits=["undead"], stamina=0, resolve=0)
    assert odds(undead, "recovery/rattlesnake")["resisted"] == 1
    once = odds(token(stamina=2, resolve=2), "recovery/rattlesnake")["resisted"]
    thrice = odds(token(stamina=2, resolve=2), "recovery/rattlesnake", doses=3)["resisted"]
    assert thrice == approx(once**3)
    found = odds({"id": "ana", "stats": {"stamina": 2, "resolve": 2}}, "recovery/ricin")
    assert (found["exact"], found["down"], found["damage"]) == (True, 0, 0)


@pytest.mark.parametrize(
    ("traits", "save", "scale"),
    [((), d20, 1), (["advantage:poison"], d20.highest(2), 1), (["resistant:poison"], d20, 2)],
)
def test_srd5_half_damage_can_down_one_who_resists(traits, save, scale):
    saved = save + 1 >= 11
    damage = saved.if_else((3 @ d6) // 2, 3 @ d6) // scale
    found = odds(token(7, traits=traits, con_save=1), "srd5/serpent-venom")
    assert found["resisted"] == approx(chance(saved), **CLOSE)
    assert found["down"] == approx(chance(damage >= 7), **CLOSE)
    assert found["recovered"] == approx(chance(saved, False) * chance(3 @ d6 // scale < 7), **CLOSE)
    assert found["damage"] == approx(float(damage.clip(0, 7).mean()), **CLOSE)


def test_srd5_a_save_that_waits_for_midnight_can_still_be_resisted():
    dc = built_in().entry("srd5/midnight-tears").data["dc"]
    found = odds(token(200, con_save=2), "srd5/midnight-tears")
    assert found["resisted"] == approx(chance(d20 + 2 >= dc)) and found["duration"] == approx(DAY)


def test_staged():
    def a_round(stage, health, fatigued):
        def after(face, damage):
            total = face + 6 - fatigued  # Stage 2 fatigues, and that lasts until a rest.
            degree = (total > 7) + (total >= 17) + (total >= 27) + (face == 20) - (face == 1)
            to = min(3, stage + (2, 1, -1, -2)[min(3, max(0, degree))])
            return (to, max(0, health - damage), fatigued or to > 1) if to > 0 else (-1, health, 0)

        return (stage, health, 0) if stage < 0 or not health else icepool.map(after, d20, d4)

    # The first save and five more: the sixth round ends it.
    left = Die([(0, 12, 0)]).map(a_round, star=True, repeat=6).marginals[1]
    found = odds(token(12, fortitude=6), "staged/cellar-crawler")
    assert found["exact"] and found["resisted"] == approx(0.5)
    assert found["down"] == approx(chance(left, 0), **CLOSE)
    assert found["damage"] == approx(12 - float(left.mean()), **CLOSE)


def test_symptom():
    entry = {"id": "symptom/blight", "name": "Blight", "kind": "disease", "routes": {"air": 21}}
    entry |= {"progression": 18, "speed": "1 hour", "damage": 2, "symptoms": []}
    # It rises a level, for 2 damage, at each failure until the first success.
    found = odds(token(7, end=10), entry)
    caught, fails = chance(d20 + 10 < 21), chance(d20 + 10 < 18)
    assert found["exact"] and found["resisted"] == approx(1 - caught)
    assert found["down"] == approx(caught * fails**3, **CLOSE)


def test_virulence_counts_a_mortal_wound_as_down():
    entry = {"id": "virulence/bane", "name": "Bane", "kind": "poison", "vectors": ["injected"]}
    entry |= {"time_to_effect": "1 hour", "duration": "2 hours", "virulence": 8}
    # Only a 20 makes a serious wound mortal, and two serious ones fit their boxes.
    found = odds(token(constitution=3), entry | {"damage": "serious"})
    assert found["exact"] and found["down"] == approx(1 - 0.95**2, **CLOSE)
    assert found["timeline"][1] == approx(
        {"time": HOUR, "resisted": 0, "recovered": 0, "down": 0.05}
    )


def test_a_running_affliction_goes_on_from_where_it_is():
    game = Game(token(12, stamina=2, resolve=2))
    game.expose("ana", "recovery/rattlesnake", dice=[2])
    game.advance("90 minutes", dice=[12])  # 3 successes of 5, and 8 health left
    found = game.do("forecast.affliction", token="ana", affliction="recovery/rattlesnake")
    enough = chance(successes(4, 14, False) >= 2)
    assert found["forecast"]["resisted"] == 0
    assert found["forecast"]["down"] == approx(1 - enough)
    assert found["forecast"]["duration"] == approx(HOUR / 2 + (1 - enough) * HOUR)


def test_a_protection_comes_first_and_a_helper_rolls_with_their_own_stats():
    protected = odds(token(12, fortitude=6), "staged/cellar-crawler", treatment="lesser-antidote")
    stronger = odds(token(12, fortitude=8), "staged/cellar-crawler")
    assert (protected["resisted"], protected["down"]) == approx((0.6, stronger["down"]))

    game = Game(
        token(12, fortitude=6), token(9, "quack", medicine=-20), token(9, "doc", medicine=20)
    )
    game.expose("ana", "staged/cellar-crawler", dice=[9, 2])
    asked = {"token": "ana", "affliction": "staged/cellar-crawler"}
    untreated = game.do("forecast.affliction", **asked)
    assert "treat-poison" in untreated["treatments"]
    asked["treatment"] = "treat-poison"
    doc, quack = (game.do("forecast.affliction", **asked, by=by) for by in ("doc", "quack"))
    assert doc["forecast"]["down"] < untreated["forecast"]["down"] < quack["forecast"]["down"]
    assert game.refused("forecast.affliction", **asked)["code"] == "missing-stat"


def test_bless_and_bane():
    blessed = token(traits=["save-bonus:2d4", "save-penalty:1d6"], con_save=1)
    found = odds(blessed, "srd5/malice")
    assert found["exact"]
    assert found["resisted"] == approx(chance(d20 + 1 + 2 @ d4 - d6 >= 15), **CLOSE)
