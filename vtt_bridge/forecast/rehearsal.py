"""Plays a copy of one token through the engine, a step at a time, and says what each step did."""

from typing import Any, NamedTuple, cast

from msgspec import msgpack, structs

from vtt_bridge.forecast.oracles import EveryRoll, SeededRolls
from vtt_bridge.forecast.question import Question
from vtt_bridge.rules import exposure
from vtt_bridge.rules.catalog import Treatment
from vtt_bridge.rules.course import courses
from vtt_bridge.rules.entry import Aid, Exposure
from vtt_bridge.rules.state import Body, Health, Ledger, Number, Token
from vtt_bridge.rules.victim import Game, Victim
from vtt_bridge.table.clock import timing
from vtt_bridge.table.clock.agenda import RESTING, Agenda, Step
from vtt_bridge.table.draft import Draft, copied
from vtt_bridge.table.state import Table

NEVER = 2**61
PLENTY = Health(2**40, 2**41)
# It is not 0, and that is all: a rule that does sums with it raises TypeError.
SOME_HEALTH = Health(cast(Number, object()), cast(Number, object()))

_decode_body = msgpack.Decoder(Body).decode


class Move(NamedTuple):
    damage: Number  # the furthest that health fell
    lost: Number  # where it ended up, after any healing
    down: bool
    over: bool
    resisted: bool


class State(NamedTuple):
    """A token between steps, apart from its health and the time. Timers count from now."""

    body: bytes
    untested: bool
    rested: bool  # A dawn at this very moment has had its rest.


class _Settings(dict[str, Any]):
    """Notices whether anything asks for the time of day, which takes the starting hour."""

    hour_read = False

    def __getitem__(self, name: str) -> Any:
        self.hour_read |= name == "start_hour"
        return super().__getitem__(name)


class _Patient(Victim):
    """Keeps the tally of a step's damage. At `SOME_HEALTH`, it takes all of it and stays up."""

    def __init__(self, game: Game, token: Token, saves: list[Any]) -> None:
        super().__init__(game, token)
        self._saves = saves
        self.begin_step()

    def begin_step(self) -> None:
        self.damage: Number = 0
        self.lost: Number = 0
        self.hurt_before_saving = False

    def change_health(self, amount: Number, kind: str, maximum: Number = 0) -> Number:
        ledger = self.token.ledger
        unknown = ledger.health is SOME_HEALTH
        if unknown:
            ledger.health = PLENTY
        taken = super().change_health(amount, kind, maximum)
        if unknown:
            ledger.health = SOME_HEALTH
        self.lost -= taken
        self.damage = max(self.damage, self.lost)
        self.hurt_before_saving |= not self._saves
        return taken


class Rehearsal:
    """With `any_health`, a step's result holds for every health that its damage leaves above 0."""

    def __init__(
        self, question: Question, oracle: EveryRoll | SeededRolls, any_health: bool = False
    ) -> None:
        self._question, self._oracle = question, oracle
        table, token = question.table, question.token
        header = structs.replace(table.header, secret=b"")
        self._draft = Draft(Table(table.id, header, {}, table.versions), question.catalog, None)
        self.game = self._draft.game
        self.game.oracle = oracle
        self.game.settings = self.settings = _Settings(self.game.settings)
        self.start = self.game.now

        # A skip breathes the clouds where they lie. An entry's odds are those of one exposure.
        if question.entry:
            self._draft.scene.clouds = {}

        self._body = msgpack.encode(structs.replace(token.body, coatings={}, rolled={}))
        health = token.ledger.health
        self._health = SOME_HEALTH if health and any_health else health

    def _place(self, body: Body, now: int) -> None:
        self.game.now = now
        self.game.cases_begun = max((case.number for case in body.cases), default=0)
        token = Token(
            self._question.token.id, self._question.token.sheet, Ledger(self._health), body
        )
        self._patient = _Patient(self.game, token, self._oracle.saves)

    def _begin_step(self) -> None:
        self.game.events.clear()
        self._oracle.saves.clear()
        self._patient.begin_step()

    def _plan(self) -> None:
        # An agenda takes every dawn up to its first moment as slept through.
        now = self.game.now
        self.game.now -= not self._rested
        self._agenda = Agenda(self._draft, self._patient, 0, self._question.rests, False)
        self.game.now = now

    # Playing

    def open(self) -> Move:
        """Go back to the start, and give the exposure and the treatment."""
        question = self._question
        self._place(_decode_body(self._body), self.start)
        self._begin_step()
        treatment, resisted = question.treatment, False
        own = list(filter(question.about, self._patient.token.body.cases))
        self._untested, self._rested = not any(case.shown for case in own), True
        if question.entry and question.exposure:
            if treatment and treatment.id not in question.entry.treatments:
                self._treat(treatment)  # It can only protect, so it comes first.
                self._begin_step()
                treatment = None
            exposure.expose(self._patient, question.entry, question.exposure)
            resisted = self._test()
        if treatment and not resisted:
            self._treat(treatment)
        self._plan()
        return self._move(resisted)

    def _treat(self, treatment: Treatment) -> None:
        question, patient = self._question, self._patient
        helper = Victim(self.game, copied(question.helper)) if question.helper else patient
        for course in courses(patient):
            entry, case = course.entry, course.case
            allowed = question.about(case) and treatment.id in entry.treatments and course.held
            if allowed and not entry.obstacle(case, treatment.id):
                entry.treat(course, Aid(treatment.id, helper))
        if treatment.grants:
            exposure.expose(patient, question.catalog.entry(treatment.grants), Exposure())

    def next(self) -> Step | None:
        return self._agenda.next(NEVER)

    def take(self, step: Step) -> Move:
        self._begin_step()
        cases, about = self._patient.token.body.cases, self._question.about
        tests = self._untested and any(case.number == step[1] and about(case) for case in cases)
        self._rested = step[1] == RESTING or (self._rested and step[0] <= self.game.now)
        self._agenda.take(step)
        return self._move(tests and self._test())

    def _test(self) -> bool:
        """Whether this step threw the affliction off at its first saves, or found it immune."""
        question, patient, saves = self._question, self._patient, self._oracle.saves
        untested = self._untested and question.entry is not None
        own = filter(question.about, patient.token.body.cases)
        self._untested = untested and not saves and not any(case.shown for case in own)
        if not (untested and question.entry and self._over()):
            return False
        told = [event.in_full() for event in self.game.events]
        if not saves:
            return any(facts["kind"] == "unaffected" for facts in told)
        if patient.hurt_before_saving and not question.entry.acts_when_down:
            return False  # Whether it got to save at all would depend on its health.
        ran_its_course = any(facts.get("reason") == "recovered" for facts in told)
        return not ran_its_course and all(save.passed for save in saves)

    def _over(self) -> bool:
        """What it leaves behind is followed only while that acts quickly, as bleeding does."""
        question = self._question
        for case in self._patient.token.body.cases:
            if question.about(case) and (not case.over or timing.fast([*case.timers.values()])):
                return False
        return question.entry is not None

    def _move(self, resisted: bool) -> Move:
        patient = self._patient
        return Move(patient.damage, patient.lost, patient.down, self._over(), resisted)

    # Putting a state aside, and coming back to it

    def freeze(self) -> State:
        """The rehearsal can't go on until it is given a state to `thaw`."""
        body, now = self._patient.token.body, self.game.now
        for number, case in enumerate(body.cases, 1):
            case.number = number
            for timer in case.timers.values():
                timer.due -= now
        return State(msgpack.encode(body), self._untested, self._rested)

    def thaw(self, state: State, now: int) -> None:
        body = _decode_body(state.body)
        for case in body.cases:
            for timer in case.timers.values():
                timer.due += now
        self._place(body, now)
        self._untested, self._rested = state.untested, state.rested
        self._plan()
