"""The `staged` rule set: afflictions as Pathfinder runs them. See docs/rules/staged.md."""

from vtt_bridge.errors import Json
from vtt_bridge.rules import d20
from vtt_bridge.rules.entry import Entry, RuleSet
from vtt_bridge.rules.staged.affliction import Affliction


def read(data: Json) -> Entry:
    return d20.Remedy(data) if data["kind"] == "remedy" else Affliction(data)


RULE_SET = RuleSet(
    id="staged",
    name="Staged (Pathfinder)",
    stats=("fortitude", "reflex", "will", "level", "medicine", "spellcasting"),
    schema="entries/staged.json",
    read=read,
    settings={},
    tired=d20.tired("staged"),
    rest=d20.rest("staged"),
)
