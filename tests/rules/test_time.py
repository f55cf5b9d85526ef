from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from vtt_bridge.errors import Refusal
from vtt_bridge.rules.formula import Formula
from vtt_bridge.rules.time import Duration


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        (90, 90),
        ("12 hours", 43_200),
        ("  12   Hours ", 43_200),
        ("1.5h", 5400),
        ("1h30m", 5400),
        ("an hour", 3600),
        ("1 day, 6 hours and 2 rounds", 108_020),
        ("1 month", 30 * 86_400),
        ("2 years", 730 * 86_400),
    ],
)
def test_a_time_as_people_type_it(text, seconds):
    assert Duration.fixed(text).length(round_length=10) == seconds


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("90", "a number and a unit"),
        ("", "a number and a unit"),
        ("-1 hour", "a number and a unit"),
        ("1,5 hours", "a number and a unit"),
        ("1d4 hours", "a time with no dice"),
        ("3 huors", "Did you mean 'hours'"),
        ("0.5 rounds", "whole number"),
    ],
)
def test_a_time_that_is_not_clear_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        Duration.fixed(text)


def test_a_duration_may_use_dice_and_stats():
    duration = Duration.parse("1d4+1 - Stamina minutes")
    assert duration.length(6) == 60
    assert duration.times == Formula("1d4+1 - stamina", 1, (4,), (1,), ((-1, "stamina"),))


@pytest.mark.parametrize("text", ["2d", "1d0", "1000d6", "2 * 3", "1 +", "2d6 3"])
def test_a_bad_formula_is_refused(text):
    with pytest.raises(Refusal):
        Formula.parse(text)


@given(st.text("0123456789d+-., ahourmins", max_size=20))
def test_any_text_is_a_duration_or_a_refusal(text):
    try:
        assert Duration.parse(text).length(6) >= 0
    except Refusal as refusal:
        assert refusal.reason


@given(st.text("0123456789d+- abs_", max_size=30) | st.text())
def test_any_text_is_a_formula_or_a_refusal(text):
    with suppress(Refusal):
        formula = Formula.parse(text)
        assert len(formula.dice) <= 100
        assert all(1 <= sides <= 1000 for sides in formula.dice)
