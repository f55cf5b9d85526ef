"""One token's steps, while the clock moves: which is next, and taking it."""

from collections.abc import Callable
from typing import Any

from vtt_bridge.errors import Json, Refusal
from vtt_bridge.rules.course import Course
from vtt_bridge.rules.state import Case, Token
from vtt_bridge.rules.time import DAWN, next_hour
from vtt_bridge.rules.victim import MissingStat, Victim
from vtt_bridge.table import clouds, coatings
from vtt_bridge.table.clock import timing
from vtt_bridge.table.draft import Draft

# Steps at the same time go by their case's number. These come before or after all of those.
DRYING, BREATHING, RESTING = 0, 2**62, 2**63

# Sorts by when it is released, then by order. Then: the token's id, what to call, and the name and
# the case that it is called with.
Step = tuple[int, int, str, Callable[["Agenda", str, Any], None], str, Case | None]


def tired(draft: Draft, token: Token) -> bool:
    return any(rules.tired(token) for rules in draft.game.catalog.rule_sets.values())


def rest(victim: Victim) -> None:
    if "dead" not in victim.token.sheet.traits:
        for rules in victim.game.catalog.rule_sets.values():
            if rules.tired(victim.token):
                rules.rest(victim)


def has_steps(draft: Draft, token: Token, until: int, rests: bool) -> bool:
    """Cheap, so that a token with nothing due is never copied."""
    body = token.body
    return (
        any(timer.due <= until for case in body.cases for timer in case.timers.values())
        or any(c.dries is not None and c.dries <= until for c in body.coatings.values())
        or bool(clouds.around(draft.scene, token.sheet))
        or (rests and tired(draft, token))
    )


class Agenda:
    """A step is released `lag` seconds after it falls due. Outside a fight that is 0."""

    def __init__(
        self, draft: Draft, victim: Victim, lag: int, rests: bool, turn_start: bool
    ) -> None:
        self.victim, self.lag, self._turn_start = victim, lag, turn_start
        self._draft, self._game, self._rests = draft, draft.game, rests
        self._rested = draft.game.now
        self._clouds = clouds.timers(draft, victim)
        self._drying = list(victim.token.body.coatings)  # No step adds one.
        self._courses: dict[int, Course] = {}
        self._told_of_pause: set[int] = set()
        self._refusals: set[str] = set()
        self.taken, self.reached = 0, draft.game.now
        self.begun: list[tuple[Step, int]] = []  # the number of each case that a step began
        self._review()

    def _review(self) -> None:
        victim, versions = self.victim, self._game.versions
        self._reviewed = victim.conditions
        self._paused: dict[int, Json] = {
            case.number: why
            for case in victim.token.body.cases
            if (why := timing.pause(victim.token, victim.down, versions[case.version]))
        }
        self._spared = [n for n in self._clouds if clouds.spares(self._draft, victim, n)]
        self._breathed = [name for name in self._clouds if name not in self._spared]

    def next(self, to: int) -> Step | None:
        if self.victim.conditions is not self._reviewed:  # Any change of effects makes a new one.
            self._review()
        token, paused, lag = self.victim.token, self._paused, self.lag
        # Each find tightens the bound, so of two steps due together the first found stands.
        step: Step | None = None
        bound = to - lag
        for weapon in self._drying:
            coating = token.body.coatings.get(weapon)
            if coating and coating.dries is not None and coating.dries <= bound:
                bound = coating.dries - 1
                step = coating.dries + lag, DRYING, token.id, Agenda._dry, weapon, None
        for case in token.body.cases:
            for name, timer in case.timers.items():
                if timer.due > bound or (timer.turn_end and self._turn_start):
                    continue
                if not (paused and timing.waits(timer, paused.get(case.number))):
                    bound = timer.due - 1
                    step = timer.due + lag, case.number, token.id, Agenda._run, name, case
        for name in self._breathed:
            timer, ends = self._clouds[name], self._draft.scene.clouds[name].ends
            if timer.due <= bound and (ends is None or timer.due + max(lag, 0) < ends):
                bound = timer.due - 1
                step = timer.due + lag, BREATHING, token.id, Agenda._breathe, name, None
        if self._rests and tired(self._draft, token):
            dawn = next_hour(DAWN, self._rested, self._game.settings)
            if dawn <= bound:
                step = dawn + lag, RESTING, token.id, Agenda._rest, "", None
        return step

    def take(self, step: Step) -> None:
        game = self._game
        self.reached = game.now = now = step[0] - self.lag
        if self._paused or self._spared:
            self.pass_over_waiting(now)
        if self._rests:  # The dawns at which it was not tired are gone.
            self._rested = max(self._rested, now - 1)
        self.taken += 1
        cases = game.cases_begun
        try:
            step[3](self, step[4], step[5])
        except Refusal as refusal:  # It would come again at every try, and so stop the clock.
            if refusal.code == "dice":
                raise
            self._tell_of_refusal(refusal.reason)
        if self.victim.conditions is not self._reviewed:
            self.victim.announce_conditions()
            self.begun += [(step, n + 1) for n in range(cases, game.cases_begun)]

    def pass_over_waiting(self, to: int) -> None:
        for name in self._spared:
            timing.pass_over(self._clouds[name], to)
        for case in self.victim.token.body.cases:
            why = self._paused.get(case.number)
            waiting = [timer for timer in case.timers.values() if timing.waits(timer, why)]
            if why and sum(timing.pass_over(timer, to) for timer in waiting) and "stat" in why:
                self._tell_of_pause(case, why["stat"])

    def _tell_of_pause(self, case: Case, stat: str) -> None:
        if case.number not in self._told_of_pause:
            self._told_of_pause.add(case.number)
            Course(self.victim, case).report("paused", stat=stat)

    def _tell_of_refusal(self, reason: str) -> None:
        if reason not in self._refusals:
            self._refusals.add(reason)
            self.victim.report("cut-short", reason=reason)

    def _run(self, name: str, case: Case) -> None:
        course, timer = self._courses.get(case.number), case.timers[name]
        if course is None:
            course = self._courses[case.number] = Course(self.victim, case)
        if timer.lifts:
            course.lift(name)
            return
        if timer.every:
            timer.due += timer.every
        else:
            del case.timers[name]
        try:
            course.entry.step(course, name)
        except MissingStat as missing:  # A one-off step can't wait, and must not stop the clock.
            self._tell_of_pause(case, missing.stat)

    def _dry(self, weapon: str, _: None) -> None:
        coatings.clean(self.victim, weapon, "dried")

    def _breathe(self, name: str, _: None) -> None:
        self._clouds[name].due += self._clouds[name].every
        clouds.expose(self._draft, self.victim, name)

    def _rest(self, *_: object) -> None:
        self._rested = self._game.now
        rest(self.victim)
