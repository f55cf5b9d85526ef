"""Exact odds: give each step every fall of its dice, merge equal states, and carry chance on.

The rules run once for each state, whatever the time and the health at which it is reached.
"""

import heapq
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from vtt_bridge.forecast import limits
from vtt_bridge.forecast.limits import Effort, Intractable, Sliced
from vtt_bridge.forecast.oracles import EveryRoll
from vtt_bridge.forecast.question import Question
from vtt_bridge.forecast.rehearsal import Move, Rehearsal, State
from vtt_bridge.forecast.tally import Tally
from vtt_bridge.rules.state import Number
from vtt_bridge.rules.time import DAY

ROUNDING = 1e-13  # What could go on for ever is followed until no more than this is left.

Chances = dict[Number, float]  # by health lost


@dataclass(eq=False, slots=True)
class Node:
    state: State
    now: int  # when it was first reached
    wait: int | None  # until its next step, if anything can still come of it
    edges: "Edges | None" = None


Edges = dict[tuple[Move, Node | None], float]


class _HourMatters(Exception):
    """States at different times of day can't be merged after all."""


def solve(question: Question, effort: Effort) -> Sliced[Tally]:
    try:
        return (yield from _Chain(question, effort, by_hour=False).follow())
    except _HourMatters:
        return (yield from _Chain(question, effort, by_hour=True).follow())


class _Chain:
    def __init__(self, question: Question, effort: Effort, by_hour: bool) -> None:
        self._question, self._effort, self._by_hour = question, effort, by_hour
        self._oracle = EveryRoll()
        self._rehearsal = Rehearsal(question, self._oracle, any_health=True)
        self._nodes: dict[tuple[State, int], Node] = {}
        self._tally = Tally(question)
        self._times: list[int] = []  # a heap of the keys of `_due`
        self._due: dict[int, dict[Node, Chances]] = {}

    # Finding the states

    def _branch(self, play: Callable[[], Move]) -> Sliced[Edges]:
        edges: Edges = defaultdict(float)
        effort = self._effort
        for _ in range(limits.WAYS):
            try:
                move = play()
            except TypeError as error:  # A rule reads health. A real fault comes up in sampling.
                raise Intractable from error
            edges[move, None if move.down or move.over else self._node()] += self._oracle.chance
            effort.steps += 1 + len(self._oracle.saves)
            if self._rehearsal.settings.hour_read and not self._by_hour:
                raise _HourMatters
            if effort.steps > limits.EXACT_STEPS * effort.share:
                break
            if effort.pause_due():
                yield
            if not self._oracle.another():
                return edges
        raise Intractable

    def _node(self) -> Node:
        rehearsal = self._rehearsal
        now, step = rehearsal.game.now, rehearsal.next()
        key = rehearsal.freeze(), now % DAY if self._by_hour else 0
        if key not in self._nodes:
            self._nodes[key] = Node(key[0], now, step[0] - now if step else None)
        return self._nodes[key]

    def _edges(self, node: Node) -> Sliced[Edges]:
        rehearsal = self._rehearsal

        def play() -> Move:
            rehearsal.thaw(node.state, node.now)
            step = rehearsal.next()
            assert step
            return rehearsal.take(step)

        if node.edges is None:
            node.edges = yield from self._branch(play)
        return node.edges

    def _close_dead_ends(self) -> None:
        """Stop following the states that can only lead to each other, and do no damage."""
        sources = defaultdict(list)
        ways_out = []
        for node in self._nodes.values():
            edges = node.edges or {}
            for _, after in edges:
                sources[after].append(node)
            if node.wait is not None and (not edges or any(move.damage for move, _ in edges)):
                ways_out.append(node)
        ways_out += sources[None]
        open_nodes = set()
        while ways_out:
            if (node := ways_out.pop()) not in open_nodes:
                open_nodes.add(node)
                ways_out += sources[node]
        for node in self._nodes.values():
            if node not in open_nodes:
                node.wait = None

    # Carrying the chances through them

    def follow(self) -> Sliced[Tally]:
        effort = self._effort
        self._spread((yield from self._branch(self._rehearsal.open)), 0, {0: 1.0})
        review_at = effort.sums + 1000
        while self._times:
            time = heapq.heappop(self._times)
            for node, chances in self._due.pop(time).items():
                if node.wait is None:
                    self._tally.lingers += sum(chances.values())
                else:
                    self._spread((yield from self._edges(node)), time, chances)
                if effort.sums > limits.EXACT_SUMS * effort.share:
                    raise Intractable
                if effort.pause_due():
                    yield
            if effort.sums > review_at:
                review_at = effort.sums * 5 // 4
                self._close_dead_ends()
                waiting = (c for nodes in self._due.values() for c in nodes.values())
                if sum(sum(chances.values()) for chances in waiting) < ROUNDING:
                    break
        return self._tally

    def _spread(self, edges: Edges, time: int, chances: Chances) -> None:
        count = self._tally.count
        self._effort.sums += len(edges) * (len(chances) + 1)
        for (move, node), chance in edges.items():
            after: Chances = {}
            for lost, weight in chances.items():
                now_lost = count(move, time, lost, weight * chance)
                if now_lost is not None:
                    after[now_lost] = after.get(now_lost, 0) + weight * chance
            if node and after:
                self._queue(node, time, after)

    def _queue(self, node: Node, time: int, chances: Chances) -> None:
        if node.wait is None or time + node.wait > self._question.seconds:
            self._tally.lingers += sum(chances.values())
            return
        time += node.wait
        if time not in self._due:
            self._due[time] = {}
            heapq.heappush(self._times, time)
        held = self._due[time].setdefault(node, chances)
        if held is not chances:
            for lost, weight in chances.items():
                held[lost] = held.get(lost, 0) + weight
