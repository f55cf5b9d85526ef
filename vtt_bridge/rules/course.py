"""One case as it runs: everything that a rule set can do to a victim."""

from collections.abc import Iterable, Iterator
from operator import mul
from typing import Any

from msgspec import structs

from vtt_bridge.errors import Refusal
from vtt_bridge.rules import effects
from vtt_bridge.rules.entry import Entry
from vtt_bridge.rules.events import About, Event
from vtt_bridge.rules.formula import Formula
from vtt_bridge.rules.saves import MARGINS, MEET, Reading, Verdict
from vtt_bridge.rules.state import Case, Effect, Number, Timer
from vtt_bridge.rules.time import DAY, Duration, next_hour
from vtt_bridge.rules.victim import Victim

MAX_CASES = 200


def courses(victim: Victim) -> Iterator["Course"]:
    """The victim's cases and aftereffects, oldest first."""
    return (Course(victim, case) for case in list(victim.token.body.cases))


def tell_watchers(victim: Victim, amount: Number, kind: str | None, source: str = "") -> None:
    for case in victim.watchers:
        course = Course(victim, case)
        if case.entry != source and course.held:
            course.entry.health_changed(course, amount, kind)


class Course:
    __slots__ = (
        "_about",
        "_down_on_meeting",
        "case",
        "entry",
        "exposing",
        "game",
        "state",
        "victim",
    )

    def __init__(self, victim: Victim, case: Case) -> None:
        self.victim, self.case = victim, case
        self.game, self.state = victim.game, case.state
        self.entry = self.game.versions[case.version]
        self.exposing = self._down_on_meeting = False
        self._about: About | None = None

    @property
    def downed(self) -> bool:
        """The remaining rolls are skipped, unless the victim was down before this exposure."""
        return self.victim.down and not self._down_on_meeting

    @property
    def held(self) -> bool:
        return any(case is self.case for case in self.victim.token.body.cases)

    # Beginning and ending

    @classmethod
    def meet(cls, victim: Victim, entry: Entry, secret: bool) -> "Course":
        """A case that the victim does not have yet, and may never have."""
        victim.game.versions.setdefault(entry.version, entry)
        course = cls(victim, Case(entry.id, entry.version, secret=secret))
        course.exposing, course._down_on_meeting = True, victim.down
        return course

    def meet_too(self, entry: Entry) -> "Course":
        """Another affliction that comes as part of the same blow."""
        self.game.versions.setdefault(entry.version, entry)
        return self._beside(Case(entry.id, entry.version, secret=self.case.secret))

    def running(self, aftereffect: str = "") -> "Course | None":
        """The victim's earlier case of this entry, or the named aftereffect of one."""
        for case in self.victim.token.body.cases:
            if case.entry == self.case.entry and case.aftereffect == aftereffect:
                return self._beside(case)
        return None

    def _beside(self, case: Case) -> "Course":
        course = Course(self.victim, case)
        course.exposing, course._down_on_meeting = self.exposing, self._down_on_meeting
        return course

    def contract(self) -> None:
        self._attach()
        self.report("contracted")

    def aftereffect(self, name: str, stays: bool = False) -> "Course":
        """Begin something that outlives this case. It ends when its last effect is lifted."""
        case = self.case
        after = Case(case.entry, case.version, 0, case.secret, case.shown, case.revealed)
        after.aftereffect, after.stays = name, stays
        course = self._beside(after)
        course._attach()
        return course

    def _attach(self) -> None:
        cases = self.victim.token.body.cases
        # There is room for what the running cases leave behind, so that each can end as it should.
        if len(cases) >= (MAX_CASES if self.exposing else 2 * MAX_CASES):
            raise Refusal("limit", f"A token can have at most {MAX_CASES} afflictions.")
        self.game.cases_begun += 1
        self.case.number = self.game.cases_begun
        cases.append(self.case)
        self.victim.refresh()

    def end(self, reason: str | None) -> None:
        """End it and its effects. With no reason, the log does not mention it."""
        body = self.victim.token.body
        body.cases = [case for case in body.cases if case is not self.case]
        self.victim.refresh()
        if reason:
            self.report("ended", reason=reason)

    # Dice

    def save(
        self,
        purpose: str,
        target: int,
        modifiers: dict[str, int],
        reading: Reading = MEET,
        helper: Victim | None = None,
        tags: tuple[str, ...] = (),
    ) -> Verdict:
        """Roll and log it, with the roller's modifiers for this purpose or any of `tags`."""
        victim, game = self.victim, self.game
        roller, dice = helper or victim, game.dice
        if roller.modifiers:
            modifiers = modifiers | effects.added_up(roller.modifiers, (purpose, *tags))
        bonus = sum(modifiers.values())
        if reading.name == "under":
            target = bonus
        if game.oracle:
            return game.oracle.verdict(reading, bonus, target)
        faces = dice.roll(victim.token, self.case.entry, (20,) * reading.dice(bonus))
        verdict = reading.judge(faces, bonus, target)
        if dice.outcome:
            verdict = Verdict(dice.outcome, verdict.total, MARGINS[dice.outcome])
        facts: dict[str, Any] = {
            "purpose": purpose,
            "reading": reading.name,
            "faces": faces,
            "modifiers": modifiers,
            "total": verdict.total,
            "target": target,
            "outcome": verdict.outcome,
        }
        facts = self._log("save", facts | dice.marks if dice.marks else facts)
        if reading.counts_successes:
            facts["successes"] = verdict.successes
        if roller is not victim and not roller.token.sheet.hidden:
            facts["by"] = roller.name
        return verdict

    def roll(self, purpose: str, formula: Formula) -> int:
        total, game = formula.constant, self.game
        for sign, stat in formula.stats:
            total += sign * self.victim.stat(stat)
        if formula.dice:
            if game.oracle:
                return total + game.oracle.total(formula)
            dice = game.dice
            faces = dice.roll(self.victim.token, self.case.entry, formula.dice)
            total += sum(map(mul, formula.signs, faces))
            facts = {"purpose": purpose, "formula": formula.text, "faces": faces, "total": total}
            self._log("roll", facts | dice.marks if dice.marks else facts)
        return total

    def hindrance(self) -> int:
        victim, catalog = self.victim, self.game.catalog
        if not victim.hindered:
            return 0
        found = effects.hindrances(victim.token, self.case, self.entry.kind, catalog)
        return sum(amount for _, amount in found)

    # Symptoms

    def give(self, name: str, effect: Effect, lasts: int | None = None) -> None:
        """Set this case's effect called `name`, for `lasts` seconds or until it is lifted.

        Effects and steps share one set of names, since an effect's time is a timer.
        """
        case = self.case
        if lasts is not None:
            case.timers[name] = Timer(self.game.now + lasts, lifts=True)
        elif name in case.timers:
            del case.timers[name]
        if not case.shown and effect != Effect(traits=effect.traits):  # No trait is felt.
            self.show()
        held = case.effects.get(name)
        if held is not effect:
            case.effects[name] = effect
            if held != effect:
                self.victim.refresh()

    def lift(self, name: str) -> None:
        self.case.timers.pop(name, None)
        if self.case.effects.pop(name, None) is not None:
            self.victim.refresh()
        if self.case.over and not self.case.effects and not self.case.timers:
            self.end(None)

    def damage(self, amount: Number, kind: str | None = None, for_good: bool = False) -> Number:
        """Returns the health really lost. Damage `for_good` lowers the maximum too."""
        if amount <= 0:
            return 0
        if not self.case.shown:
            self.show()
        kind = kind or self.entry.damage_type
        self._log("damage", {"amount": amount, "type": kind})
        taken = self.victim.change_health(-amount, kind, -amount if for_good else 0)
        if self.victim.watchers:
            tell_watchers(self.victim, -amount, kind, self.case.entry)
        return -taken

    def heal(self, amount: Number) -> None:
        if amount > 0:
            self.report("healed", amount=amount)
            self.victim.change_health(amount, "healing")

    def show(self) -> None:
        """The first symptom ends the time in which only the GM knows of it."""
        if not self.case.shown:
            self.case.shown = True
            if self.case.number and not self.case.over:
                self.report("onset")

    def reveal(self, users: Iterable[str]) -> None:
        self.case.revealed = tuple(dict.fromkeys((*self.case.revealed, *users)))
        self.report("revealed")

    # Time

    def seconds(self, duration: Duration) -> int:
        length = duration.length(self.game.settings["round"])
        return length * max(0, self.roll("duration", duration.times)) if duration.times else length

    def schedule(self, step: str, after: int, turn_end: bool = False) -> None:
        """Have `entry.step` called once, in `after` seconds, whatever state the victim is in."""
        self.case.timers[step] = Timer(self.game.now + after, turn_end=turn_end)

    def repeat(
        self,
        step: str,
        every: int,
        first: int | None = None,
        save: bool = False,
        while_down: bool = False,
        turn_end: bool = False,
    ) -> None:
        """Have `entry.step` called each period. `save` says that the step calls for a roll."""
        due = self.game.now + (every if first is None else first)
        self.case.timers[step] = Timer(due, every, save, while_down, turn_end)

    def save_daily(self, step: str, hour: int) -> None:
        """Have `entry.step` called for a save, whenever the clock shows this hour."""
        due = next_hour(hour, self.game.now, self.game.settings)
        self.case.timers[step] = Timer(due, DAY, save=True, hour=hour)

    def cancel(self, step: str) -> None:
        self.case.timers.pop(step, None)

    def time_left(self, step: str) -> int:
        return max(0, self.case.timers[step].due - self.game.now)

    # The log

    def report(self, kind: str, **facts: Any) -> dict[str, Any]:
        return self._log(kind, facts)

    def _log(self, kind: str, facts: dict[str, Any]) -> dict[str, Any]:
        about, case = self._about, self.case
        if not (
            about
            and about.shown is case.shown
            and about.secret is case.secret
            and about.revealed is case.revealed
        ):
            token, sheet = self.victim.token, self.victim.token.sheet
            about = self._about = About(
                *(token.id, sheet.name, sheet.owners, sheet.hidden),
                *(case.secret, case.shown, case.revealed, self.exposing),
                *(case.entry, self.entry.name),
            )
        self.game.events.append(Event(kind, self.game.now, about, facts))
        return facts

    def note(self, note: str, **values: Number | str) -> None:
        """Log a sentence of the rule set's own. `note` is its key in the language file."""
        self.report("note", note=note, values=values)

    def tell_gm(self, note: str, **values: Number | str) -> None:
        self.note(note, **values)
        event = self.game.events[-1]
        event.about = structs.replace(event.about, hidden=True)
