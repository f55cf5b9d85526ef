"""What is known of one token. All of it is stored, so a change here is a change of format."""

from typing import Any

from msgspec import Struct

Number = int | float
Grade = str | int | None


class Stored(Struct, omit_defaults=True):
    pass


class Condition(Struct, frozen=True, omit_defaults=True):
    id: str
    grade: Grade = None

    @classmethod
    def parse(cls, text: str) -> "Condition":
        """Read `fever`, `sick:grave` or `enfeebled:2`."""
        name, _, grade = (part.strip() for part in text.partition(":"))
        return cls(name, int(grade) if grade.isdecimal() else grade or None)

    def __str__(self) -> str:
        return self.id if self.grade is None else f"{self.id}:{self.grade}"


class Health(Struct, frozen=True, gc=False):
    value: Number
    max: Number


class Position(Struct, frozen=True):
    x: int
    y: int


class Weapon(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str | None = None
    ammunition: bool = False


class Sheet(Struct, frozen=True, omit_defaults=True):
    """The host's side of a token. Only a sync or a move changes it, and undo never does."""

    name: str
    owners: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()
    stats: dict[str, int] = {}
    hidden: bool = False
    conditions: tuple[Condition, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    position: Position | None = None
    color: str | None = None
    regions: tuple[str, ...] = ()


class Change(Struct, frozen=True, omit_defaults=True, gc=False):
    """A numbered change to health, for the host to apply once. Damage is negative."""

    number: int
    amount: Number
    type: str
    expected: Number  # after resistance
    taken: Number  # after resistance, and after health stopped at 0 or at its maximum
    max: Number = 0
    reverses: tuple[int, int] | None = None
    merges: int = 1  # how many changes it stands for, up to its own number


class Ledger(Stored):
    """Our mirror of the host's health. See `health.py`."""

    health: Health | None = None
    last: int = 0
    pending: list[Change] = []
    counted: bool = False  # the host reports `applied`
    corrections: dict[int, Number] = {}  # by change: what the host really took, less our estimate


class Modifier(Struct, frozen=True, omit_defaults=True):
    """A bonus or penalty to one kind of save, or to `all`."""

    name: str
    applies: str
    amount: int
    stacks: bool = True  # If not, only the largest of that name counts.


class Effect(Struct, frozen=True, omit_defaults=True):
    """What one source does to a token for as long as it lasts."""

    conditions: tuple[Condition, ...] = ()
    stats: dict[str, int] = {}  # added to the sheet's
    halves: tuple[str, ...] = ()
    zeroes: tuple[str, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    wounds: dict[str, int] = {}
    traits: tuple[str, ...] = ()


class Timer(Stored):
    due: int
    every: int = 0  # A periodic step waits while the token is down. A one-off step does not.
    save: bool = False
    while_down: bool = False  # It is periodic, but does not wait.
    turn_end: bool = False  # In a fight it comes at the end of the turn, and not at the start.
    lifts: bool = False  # The engine lifts the effect of the same name, and calls no rule.
    hour: int | None = None  # It keeps to this hour of the day, should the table's midnight move.


class Case(Stored):
    """One token's bout of one affliction."""

    entry: str
    version: str  # the entry as it read when the case began
    number: int = 0  # in order of beginning, over the whole table
    secret: bool = False
    shown: bool = False
    revealed: tuple[str, ...] = ()
    aftereffect: str = ""  # what it is, if this is something that a case left behind
    stays: bool = False  # It outlasts the cure of its source, and takes a cure of its own.
    state: dict[str, Any] = {}  # the rule set's own
    effects: dict[str, Effect] = {}
    timers: dict[str, Timer] = {}

    @property
    def over(self) -> bool:
        return bool(self.aftereffect)


class Coating(Stored):
    entry: str
    version: str
    hits: int | None  # None if hits never use it up
    dries: int | None = None
    secret: bool = False
    listed: bool = False  # The sheet listed this weapon, so the coating goes when the weapon does.
    natural: bool = False  # a creature's own venom


class Bait(Stored):
    """Dosed food or drink, or a coated gift."""

    entry: str
    version: str
    vector: str
    doses: int


class Body(Stored):
    """The server's side of a token, which undo restores."""

    cases: list[Case] = []
    coatings: dict[str, Coating] = {}
    doses: dict[str, int] = {}
    remedies: dict[str, int] = {}
    baits: dict[str, Bait] = {}
    clouds: dict[str, Timer] = {}  # by cloud: when staying inside next exposes it
    memory: dict[str, Any] = {}  # what a rule set remembers between cases, such as immunities
    rolled: dict[str, int] = {}  # by entry: how many dice have been drawn


class Token(Stored):
    id: str
    sheet: Sheet
    ledger: Ledger
    body: Body
