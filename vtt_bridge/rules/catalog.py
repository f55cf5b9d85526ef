"""Everything that the loaded catalogs define, by id."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from msgspec import Struct

from vtt_bridge.errors import Json, Refusal, did_you_mean, nearest, quoted, unknown
from vtt_bridge.rules.entry import Entry, RuleSet, Setting
from vtt_bridge.rules.settings import IN_PLAY, SETTINGS
from vtt_bridge.rules.state import Condition


class ConditionEntry(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str
    icon: str
    meaning: str
    grades: tuple[str | int, ...] = ()
    difficulty: dict[str, int] = {}
    at_zero: str | None = None
    penalises: tuple[str, ...] = ()


class Treatment(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str
    meaning: str
    remedy: bool = False
    needs: tuple[str, ...] = ()
    grants: str | None = None
    single: bool = False
    ranked: bool = False
    restricted: bool = False


class Pack(Struct, frozen=True, omit_defaults=True):
    """A pack that belongs to one table, and is stored with it."""

    content: Any  # as in a catalog file
    texts: dict[str, str] = {}  # by entry: what the GM typed

    @property
    def entries(self) -> list[Json]:
        listed = self.content.get("entries") if isinstance(self.content, dict) else None
        return listed if isinstance(listed, list) else []


@dataclass(eq=False)
class Catalog:
    rule_sets: dict[str, RuleSet]
    entries: dict[str, Entry] = field(default_factory=dict)
    conditions: dict[str, ConditionEntry] = field(default_factory=dict)
    treatments: dict[str, Treatment] = field(default_factory=dict)
    written: dict[tuple[str, str], Json] = field(default_factory=dict)  # by section and id
    faults: list[Json] = field(default_factory=list)  # why some of the packs' content is not here
    # A table with packs of its own has a catalog of its own, made from the server's.
    packs: dict[str, Pack] = field(default_factory=dict)
    shared: "Catalog | None" = None

    @cached_property
    def settings(self) -> dict[str, Setting]:
        return SETTINGS | {
            f"{rules.id}.{name}": setting
            for rules in self.rule_sets.values()
            for name, setting in {"in_play": IN_PLAY, **rules.settings}.items()
        }

    @cached_property
    def defaults(self) -> Json:
        return {name: setting.default for name, setting in self.settings.items()}

    @cached_property
    def stats(self) -> list[str]:
        return [stat for rules in self.rule_sets.values() for stat in rules.stats]

    @cached_property
    def at_zero(self) -> list[tuple[str, Condition]]:
        """The conditions that come of a stat falling to 0."""
        return [(c.at_zero, Condition(c.id)) for c in self.conditions.values() if c.at_zero]

    @cached_property
    def hindering(self) -> list[ConditionEntry]:
        return [condition for condition in self.conditions.values() if condition.difficulty]

    @cached_property
    def private(self) -> set[tuple[str, str]]:
        """The conditions and treatments that only this table has, by section and id."""
        shared = self.shared or self
        return {
            (section, name)
            for section in ("conditions", "treatments")
            for name, term in getattr(self, section).items()
            if term != getattr(shared, section).get(name)
        }

    @cached_property
    def treatments_of(self) -> dict[str, list[str]]:
        """By rule set. A table's own entries may be secret, so they don't count."""
        shared = self.shared or self
        uses = {(entry.id, name) for entry in shared.entries.values() for name in entry.treatments}
        uses |= {(one.grants, one.id) for one in shared.treatments.values() if one.grants}
        return {
            rules: sorted({name for entry, name in uses if entry.startswith(f"{rules}/")})
            for rules in self.rule_sets
        }

    def rule_set(self, entry_id: str) -> RuleSet:
        name = entry_id.partition("/")[0]
        if name not in self.rule_sets:
            raise unknown("rule set", name, self.rule_sets, "id")
        return self.rule_sets[name]

    def read(self, data: Json) -> Entry:
        return self.rule_set(data["id"]).read(data)

    def entry(self, entry_id: str) -> Entry:
        if entry_id in self.entries:
            return self.entries[entry_id]
        # People also leave off the rule set, or go by a name.
        ids = {
            name.lower(): entry.id
            for entry in self.entries.values()
            for name in (entry.id.partition("/")[2], entry.name, *entry.data.get("aliases", ()))
        }
        match = nearest(entry_id.rpartition("/")[2], ids)
        meant = nearest(entry_id, [i for i in self.entries if i.endswith(f"/{match}")])
        hint = f" Did you mean {quoted(meant or ids[match])}?" if match else ""
        reason = f"There is no catalog entry {quoted(entry_id)}.{hint}"
        raise Refusal("not-found", reason, "affliction")

    def treatment(self, treatment_id: str) -> Treatment:
        if treatment_id not in self.treatments:
            raise unknown("treatment", treatment_id, self.treatments, "treatment")
        return self.treatments[treatment_id]

    def check_trait(self, trait: str) -> None:
        for rules in self.rule_sets.values():
            rules.check_trait(trait)

    def check_condition(self, condition: Condition) -> None:
        if condition.id not in self.conditions:
            raise unknown("condition", condition.id, self.conditions, "id")
        grades = self.conditions[condition.id].grades
        if condition.grade is not None and condition.grade not in grades:
            allowed = f"one of {', '.join(map(quoted, grades))}" if grades else "no grade"
            hint = did_you_mean(str(condition.grade), (g for g in grades if isinstance(g, str)))
            reason = f"Expected {allowed} for {condition.id}, but got {quoted(condition.grade)}."
            raise Refusal("invalid", reason + hint, "grade")

    def rank(self, condition: Condition) -> int:
        """Higher is worse, and no grade ranks lowest."""
        # A stored token may outlive the catalog that defined its condition.
        known = self.conditions.get(condition.id)
        if known is None or condition.grade not in known.grades:
            return -1
        return known.grades.index(condition.grade)
