"""A token while a command acts on it."""

from dataclasses import dataclass, field
from typing import Any

from vtt_bridge.errors import Json, Refusal, quoted
from vtt_bridge.rules import effects, health
from vtt_bridge.rules.catalog import Catalog
from vtt_bridge.rules.dice import Dice, Oracle
from vtt_bridge.rules.entry import Entry
from vtt_bridge.rules.events import About, Event
from vtt_bridge.rules.state import Number, Token


@dataclass(slots=True)
class Game:
    """What the victims of one command share."""

    catalog: Catalog
    settings: Json
    dice: Dice
    now: int
    cases_begun: int
    versions: dict[str, Entry]  # every entry that a case or a coating has begun with
    events: list[Event] = field(default_factory=list)
    oracle: Oracle | None = None  # In a forecast it answers every roll, and `dice` is never asked.


class MissingStat(Refusal):
    def __init__(self, name: str, stat: str) -> None:
        super().__init__("missing-stat", f"{name} has no stat {quoted(stat)} to roll with.")
        self.stat = stat


class Victim:
    def __init__(self, game: Game, token: Token) -> None:
        self.game, self.token = game, token
        self.refresh()
        self.announced = self.conditions

    def refresh(self) -> None:
        """Call after any change to the sheet or to the effects on it."""
        token = self.token
        self.stats = effects.stats_of(token)
        self.conditions = effects.conditions_of(token, self.stats, self.game.catalog)
        self.hindered = any(c.id in self.conditions for c in self.game.catalog.hindering)
        self.modifiers = effects.modifiers_of(token)
        self.traits = effects.traits_of(token)
        versions = self.game.versions
        self.watchers = [c for c in token.body.cases if versions[c.version].watches_health]
        self.down = effects.DOWN.id in self.conditions

    @property
    def name(self) -> str:
        return self.token.sheet.name

    def first_trait(self, *traits: str) -> str | None:
        """The first of these that the token has."""
        held = self.traits
        return next((trait for trait in traits if trait in held), None) if held else None

    def stat(self, name: str) -> int:
        """The sheet's number after penalties. A missing one is never taken as 0."""
        if name not in self.stats:
            raise MissingStat(self.name, name)
        return self.stats[name]

    def change_health(self, amount: Number, kind: str, maximum: Number = 0) -> Number:
        """Damage is negative. Returns how far health really moved."""
        ledger, expected = self.token.ledger, amount
        if amount < 0 and self.traits:
            if f"immune:{kind}" in self.traits:
                expected = 0
            elif f"resistant:{kind}" in self.traits:
                expected = -(-amount // 2)
                if f"resistant:{kind}" not in self.token.sheet.traits:
                    amount = expected  # We gave this resistance, so the host won't count it.
        taken = health.change(ledger, amount, kind, expected, maximum)
        if ledger.health and ledger.health.value in (0, taken):  # it has just hit 0, or left it
            self.refresh()
        return taken

    def report(self, kind: str, secret: bool = False, **facts: Any) -> None:
        """Log something about the token itself, with no affliction behind it."""
        sheet = self.token.sheet
        about = About(self.token.id, sheet.name, sheet.owners, sheet.hidden, secret)
        self.game.events.append(Event(kind, self.game.now, about, facts))

    def announce_conditions(self) -> None:
        """Log what came and went. It waits for a step's end, so that flickers are not logged."""
        before, after = self.announced, self.conditions
        if before is not after and before != after:
            gained = [c for c in after.values() if before.get(c.id) != c]
            lost = [c for c in before.values() if c.id not in after]
            self.report("conditions", gained=gained, lost=lost)
        self.announced = after
