"""The interface between the engine and a rule set."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import blake2b
from typing import TYPE_CHECKING

import msgspec

from vtt_bridge.errors import Json, Refusal, did_you_mean, quoted
from vtt_bridge.rules.fields import Fields
from vtt_bridge.rules.state import Case, Condition, Effect, Health, Number, Token
from vtt_bridge.rules.time import Duration

if TYPE_CHECKING:
    from vtt_bridge.rules.course import Course
    from vtt_bridge.rules.victim import Victim

# Each vector, with the traits that stop it.
VECTORS = {
    "gas": ("gas-mask", "breathless"),
    "vapour": ("gas-mask", "breathless"),
    "injected": (),
    "consumed": (),
    "contact": ("gloved",),
    # The same, as fifth edition and Pathfinder name them.
    "inhaled": ("gas-mask", "breathless"),
    "injury": (),
    "ingested": (),
    # The routes that only diseases take.
    "air": ("gas-mask", "breathless"),
    "fluids": (),
    "wound": (),
}


@dataclass(frozen=True, slots=True)
class Exposure:
    doses: int = 1
    vector: str | None = None
    amount: Number | Json | None = None
    secret: bool = False
    carrier: str | None = None  # the token that it is caught from


@dataclass(frozen=True, slots=True)
class Aid:
    treatment: str
    helper: "Victim"
    changes: str | None = None  # what the GM has chosen for it to change
    rank: int | None = None  # of a spell


class Amount(msgspec.Struct, frozen=True, omit_defaults=True):
    """One of the numbers that a hazard is measured in."""

    id: str
    default: Number | None = None
    dice: bool = False


class Entry(Fields):
    """One affliction of the catalog. A rule set subclasses it for each way that afflictions run.

    An entry is shared by every token and table, so it keeps nothing: what a case must remember
    goes in `course.state`.
    """

    needs: tuple[str, ...] = ()  # the stats that its rolls use
    treatments: tuple[str, ...] = ()  # all that it ever allows
    conditions: tuple[Condition, ...] = ()  # all that it can give
    references: tuple[str, ...] = ()  # the other entries that it exposes to
    amounts: tuple[Amount, ...] = ()
    dosed: bool = True  # More doses make a difference.
    acts_when_down: bool = False  # where the host's system runs dying
    hindered: bool = False  # Its rolls add `Course.hindrance`.
    stopped_by_armour: bool = True
    lingers: bool = True  # Its cloud stays in the air.
    watches_health: bool = False  # `health_changed` is called.

    def __init__(self, data: Json) -> None:
        super().__init__(data)
        self.id: str = data["id"]
        self.name: str = data["name"]
        self.kind: str = data["kind"]
        self.vectors: tuple[str, ...] = tuple(data.get("vectors", ()))
        self.restricted = data.get("access") == "restricted"
        self.hits: int | None = None if data.get("reusable") else data.get("hits", 1)
        self.ammunition = int(data.get("ammunition") or self.hits or 1)
        self.dries = self.optional("dries", Duration.period)
        self.damage_type: str = data.get(
            "damage_type", "disease" if self.kind == "disease" else "poison"
        )

    @cached_property
    def version(self) -> str:
        return blake2b(msgspec.json.encode(self.data, order="sorted"), digest_size=8).hexdigest()

    # What a rule set must say.

    def expose(self, course: "Course", exposure: Exposure) -> None:
        """The victim meets it. The case is not theirs unless `course.contract()` is called."""
        raise NotImplementedError

    def step(self, course: "Course", step: str) -> None:
        """The timer named `step` has fallen due."""
        raise NotImplementedError

    # What it may say.

    def progress(self, case: Case) -> Json:
        return {}

    def stakes(self, case: Case) -> dict[str, str]:
        """What its next save is and what hangs on it, labelled as `facts` are. Owners see this."""
        return {}

    def facts(self) -> Iterator[tuple[str, object]]:
        """The lines of its stat block."""
        for name in ("hits", "ammunition"):
            if name in self.data:
                yield name, self.data[name]
        if self.dries:
            yield "dries", self.dries.text
        yield from (("notes", text) for text in self.data.get("notes", ()))

    def obstacle(self, case: Case, treatment: str) -> str | None:
        """Why one of `treatments` can't be given to this case now."""
        return None

    def treat(self, course: "Course", aid: Aid) -> None:
        raise NotImplementedError

    def calls(self, case: Case) -> tuple[str, ...]:
        """The saves that the GM may call for now."""
        return ()

    def call(self, course: "Course", name: str) -> None:
        raise NotImplementedError

    def notes(self, case: Case) -> list[str]:
        """What the GM must play by hand just now."""
        return [] if case.over else list(self.data.get("notes", ()))

    def health_changed(self, course: "Course", amount: Number, kind: str | None) -> None:
        """Something else has hurt or healed the victim. The host's damage has no known kind."""

    def in_blood(self, course: "Course") -> tuple[Effect, int] | None:
        """What a vampire gets by feeding on this victim, and for how many seconds."""
        return None

    def cure(self, course: "Course") -> None:
        course.end("cured")

    def contagious(self, case: Case) -> bool:
        return bool(self.data.get("contagious")) and not case.over

    def immunity(self, victim: "Victim") -> str | None:
        """The trait that makes this victim immune."""
        kind = "poison" if self.kind == "venom" else self.kind
        return victim.first_trait(f"immune:{kind}", f"immune:{self.kind}", f"immune:{self.id}")

    @property
    def coats(self) -> bool:
        return any(vector in self.vectors for vector in ("contact", "injected", "injury"))

    def spent_by(self, outcome: str, wounded: bool) -> bool:
        """Whether this attack uses up a charge of a coating."""
        return outcome.endswith("hit")

    def stopped_by(self, vector: str) -> tuple[str, ...]:
        return VECTORS[vector]

    @property
    def cloud_vector(self) -> str | None:
        return next(
            (vector for vector in self.vectors if vector in ("gas", "air", "inhaled")), None
        )

    @property
    def bait_vectors(self) -> tuple[str, ...]:
        """Anything with no vectors of its own, a hazard apart, can be slipped into a drink."""
        if not self.vectors:
            return () if self.kind in ("hazard", "remedy") else ("consumed",)
        return tuple(
            vector for vector in ("consumed", "ingested", "contact") if vector in self.vectors
        )

    def check(self, exposure: Exposure) -> None:
        """Refuse an exposure that makes no sense for this entry, whoever the victim is."""
        self.check_vector(exposure.vector, self.vectors or tuple(VECTORS))
        if exposure.amount is not None:
            reason = f"{self.name} is counted in doses, and takes no amount."
            raise Refusal("against-rules", reason, "amount")

    def check_reference(self, other: "Entry") -> None:
        """Refuse one of `references` that this entry could not expose its victim to."""

    def check_vector(self, vector: str | None, allowed: tuple[str, ...]) -> None:
        if vector is not None and vector not in allowed:
            reason = f"{self.name} is delivered by {' or '.join(allowed)}, not {quoted(vector)}."
            raise Refusal("against-rules", reason + did_you_mean(vector, allowed), "vector")


@dataclass(frozen=True)
class Setting:
    title: str
    description: str
    default: bool | int | float
    minimum: Number = 0
    maximum: Number = 1_000_000


@dataclass(frozen=True)
class RuleSet:
    """What a package registers under the `vtt_bridge.rule_sets` entry point."""

    id: str
    name: str
    stats: tuple[str, ...]
    schema: str | Json  # for its entries: a path under schemas/, or the schema itself
    read: Callable[[Json], Entry]
    settings: Mapping[str, Setting] = field(default_factory=dict)
    # For the log and the panels, under the keys that module/lang/en.json would have them.
    words: Mapping[str, str] = field(default_factory=dict)
    # Whether a long rest would do anything, so that a skip need not visit every dawn.
    tired: Callable[[Token], bool] = lambda token: False
    rest: Callable[["Victim"], None] = lambda victim: None
    reserves: Callable[[Token], dict[str, Health]] = lambda token: {}
    # Refuses a trait that is plainly meant for these rules, but that they can't read.
    check_trait: Callable[[str], object] = lambda trait: None
