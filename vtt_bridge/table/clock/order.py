"""Two orders in which to take the steps of many tokens. Both end in the same state.

No step touches another token, and a token's dice are its own. So the order between tokens matters
only to a skip that may halt, and to faces that the GM has supplied.
"""

import heapq
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from vtt_bridge.rules.events import Event
from vtt_bridge.rules.victim import Victim
from vtt_bridge.table.clock.agenda import Agenda, Step

RUN = 250  # steps of one token. All get a turn early on, so that too long a skip shows itself.

# Asked after each step, with the victim and whether it was down before.
Halt = Callable[[Victim, bool], bool]


def in_the_log(event: Event) -> tuple[int, str]:
    """Sorts the events of `by_token`. The order they came in would tell of hidden steps."""
    return event.time, event.about.token


@dataclass(slots=True)
class Stretch:
    """The time that passes. Each order yields after every step."""

    agendas: list[Agenda]
    start: int
    to: int
    halted_by: Victim | None = None

    def by_time(self, halt: Halt | None) -> Iterator[None]:
        agendas = {agenda.victim.token.id: agenda for agenda in self.agendas}
        queue = sorted(filter(None, (agenda.next(self.to) for agenda in self.agendas)))
        while queue and queue[0][0] <= self.to:
            step = queue[0]
            agenda = agendas[step[2]]
            was_down = agenda.victim.down
            agenda.take(step)
            if halt and not self.halted_by and halt(agenda.victim, was_down):
                # Whatever else is due at this moment still happens, as in a shorter advance.
                self.to, self.halted_by = max(self.start, step[0]), agenda.victim
            if following := agenda.next(self.to):
                heapq.heapreplace(queue, following)
            else:
                heapq.heappop(queue)
                agenda.reached = self.to
            yield

    def by_token(self) -> Iterator[None]:
        """About a quarter quicker, since one token's state stays in the processor's cache."""
        queue, to = deque(self.agendas), self.to
        while queue:
            agenda = queue.popleft()
            for _ in range(RUN):
                if not (step := agenda.next(to)):
                    agenda.reached = to
                    break
                agenda.take(step)
                yield
            else:
                queue.append(agenda)

    def done(self) -> float:
        """From 0 to 1."""
        passed = sum(max(0, agenda.reached - self.start) for agenda in self.agendas)
        return min(1, passed / max(1, (self.to - self.start) * len(self.agendas)))

    def number_cases(self, first: int) -> None:
        """Give the cases that began on the way the numbers that `by_time` would have.

        It comes last, since an agenda knows its cases by number.
        """
        numbers: dict[int, int] = {}

        def place(begun: tuple[Step, int]) -> tuple[int, int, str]:
            time, order, token_id, *_ = begun[0]
            return time, numbers.get(order, order), token_id

        # The merge is lazy, so a case has its number before any that one of its steps began.
        agendas = [agenda for agenda in self.agendas if agenda.begun]
        for _, number in heapq.merge(*(agenda.begun for agenda in agendas), key=place):
            numbers[number] = first + len(numbers)
        for agenda in agendas:
            for case in agenda.victim.token.body.cases:
                case.number = numbers.get(case.number, case.number)
