"""The `staged` rule set: afflictions as Pathfinder runs them. See docs/rules/staged.md."""

from vtt_bridge.errors import Json
from vtt_bridge.rules import d20
from vtt_bridge.rules.entry import Entry, RuleSet
from vtt_bridge.rules.staged.affliction import Affliction


def read(data: Json) -> Entry:
    if data["kind"] != "remedy":
        return Affliction(data)
    remedy = d20.Remedy(data)
    unused = "dc", "save", "onset", "max_duration", "stages", "cannot_reduce"
    remedy.refuse_unused(unused, "a remedy")
    return remedy


RULE_SET = RuleSet(
    id="staged",
    name="Staged (Pathfinder)",
    stats=("fortitude", "reflex", "will", "level", "medicine", "spellcasting"),
    schema="entries/staged.json",
    read=read,
    tired=d20.tired("staged"),
    rest=d20.rest("staged"),
)
