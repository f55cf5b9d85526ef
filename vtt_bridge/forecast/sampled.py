"""Odds from playing it many times, where there are too many states to follow them all."""

from vtt_bridge.forecast import limits
from vtt_bridge.forecast.limits import Effort, Sliced
from vtt_bridge.forecast.oracles import SeededRolls
from vtt_bridge.forecast.question import Question
from vtt_bridge.forecast.rehearsal import Rehearsal
from vtt_bridge.forecast.tally import Tally


def sample(question: Question, effort: Effort) -> Sliced[Tally]:
    rehearsal, tally = Rehearsal(question, SeededRolls()), Tally(question)
    limit = effort.steps + limits.SAMPLED_STEPS * effort.share
    while tally.samples < limits.SAMPLES and effort.steps <= limit:
        tally.samples += 1
        yield from _play(rehearsal, tally, question.seconds, effort)
    return tally


def _play(rehearsal: Rehearsal, tally: Tally, seconds: float, effort: Effort) -> Sliced[None]:
    lost = tally.count(rehearsal.open(), 0, 0, 1)
    for _ in range(limits.STEPS_A_SAMPLE):
        effort.steps += 1
        if effort.pause_due():
            yield
        if lost is None:
            return
        step = rehearsal.next()
        if step is None or (time := step[0] - rehearsal.start) > seconds:
            break
        lost = tally.count(rehearsal.take(step), time, lost, 1)
    else:
        tally.cut_short += lost is not None
    tally.lingers += lost is not None
