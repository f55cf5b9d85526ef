import asyncio

import pytest

from tests.game import Game, human
from vtt_bridge.errors import Refusal
from vtt_bridge.server import slices


@pytest.fixture
def slow(monkeypatch):
    """Everything counts as slow, so that no test waits on the clock."""
    for name in ("SLICE", "FIRST_REPORT", "REPORT_EVERY"):
        monkeypatch.setattr(slices, name, -1)


def test_a_long_skip_reports_how_far_it_has_got(slow):
    game, heard = Game(human(health=10**6, stamina=-50)), []

    async def listen(table, done):
        heard.append(done)

    game.expose("ana", "recovery/curare")
    game.service.progress = listen
    game.advance("200 rounds")
    assert sorted(set(heard[:-1])) == [0.25, 0.5, 0.75, 1]
    assert heard[-1] is None


def test_work_that_is_refused_part_way_still_reports_its_end(slow):
    heard = []

    def work():
        yield
        raise Refusal("limit", "Too long.")

    async def listen(finished):
        heard.append(finished)

    with pytest.raises(Refusal):
        asyncio.run(slices.in_slices(work(), listen))
    assert heard == [False, True]
