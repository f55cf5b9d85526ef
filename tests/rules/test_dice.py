from collections import Counter

import pytest

from tests.game import Game, human
from vtt_bridge.rules.dice import Dice
from vtt_bridge.rules.state import Body, Ledger, Sheet, Token


def faces(game):
    return [save["faces"][0] for save in game.events("save")]


def drink(game, token="ana", **fields):
    game.expose(token, "recovery/beer-or-wine", doses=12, **fields)
    return faces(game)


def test_a_d20_is_fair():
    token = Token("ana", Sheet("Ana"), Ledger(), Body())
    counts = Counter(Dice(b"secret").roll(token, "entry", [20] * 40_000))
    assert set(counts) == set(range(1, 21))
    # With 19 degrees of freedom, a fair die passes 43.8 one time in a thousand.
    assert sum((count - 2000) ** 2 / 2000 for count in counts.values()) < 43.8


def test_faces_differ_by_table_by_token_and_by_roll():
    game = Game(human(), human("bo"))
    rolls = [drink(game), drink(game), drink(game, "bo"), drink(Game(human(), secret=b"other"))]
    assert len({tuple(roll) for roll in rolls}) == 4


def test_other_rolls_and_supplied_dice_shift_nothing():
    busy = Game(human(), human("bo"))
    drink(busy, "bo")
    busy.expose("ana", "recovery/lsd", doses=3, secret=True)
    drink(busy, dice=[20] * 12)
    assert drink(busy) == drink(Game(human()))


def test_undo_and_redo_roll_the_same():
    game = Game(human())
    first = drink(game)
    game.do("history.undo")
    assert drink(game) == first


@pytest.mark.parametrize(
    ("dice", "path", "cause"),
    [([], "/dice", "Too few"), ([2, 2], "/dice", "Too many"), ([21], "/dice/0", "no face 21")],
)
def test_supplied_dice_must_fit(dice, path, cause):
    error = Game(human()).refused(
        "affliction.expose", token="ana", affliction="recovery/ricin", dice=dice
    )
    assert (error["code"], error["path"]) == ("dice", path)
    assert cause in error["message"]
