"""Odds from playing it many times, where there are too many states to follow them all."""

from vtt_bridge.forecast import limits
from vtt_bridge.forecast.limits import Effort, Sliced
from vtt_bridge.forecast.oracles import SeededRolls
from vtt_bridge.forecast.question import Question
from vtt_bridge.forecast.rehearsal import Rehearsal
from vtt_bridge.forecast.tally import Tally


def sample(question: Question, effort: Effort) -> Sliced[Tally]:
    rolls = SeededRolls()
    rehearsal, tally = Rehearsal(question, rolls), Tally(question)
    limit = effort.steps + limits.SAMPLED_STEPS * effort.share
    while tally.samples < limits.SAMPLES and effort.steps <= limit:
        tally.samples += 1
        lost = tally.count(rehearsal.open(), 0, 0, 1)
        for _ in range(limits.STEPS_A_SAMPLE):
            effort.steps += 1 + len(rolls.saves)
            if effort.pause_due():
                yield
            step = rehearsal.next()
            if lost is None or step is None or step[0] - rehearsal.start > question.seconds:
                break
            lost = tally.count(rehearsal.take(step), step[0] - rehearsal.start, lost, 1)
        else:
            tally.cut_short += lost is not None
        tally.lingers += lost is not None
    return tally
