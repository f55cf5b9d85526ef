"""The `recovery` rule set: pile up successes to recover. docs/rules/recovery.md has the rulings."""

from vtt_bridge.errors import Json
from vtt_bridge.rules.entry import Entry, RuleSet, Setting
from vtt_bridge.rules.recovery.drug import Drug
from vtt_bridge.rules.recovery.illness import Illness
from vtt_bridge.rules.recovery.instant import Knockout, PerDose
from vtt_bridge.rules.recovery.roll import STATS


def read(data: Json) -> Entry:
    if data["kind"] == "drug":
        return Drug(data)
    if "per-dose" in data.get("special", ()):
        return PerDose(data)
    if "lasts" in data:
        return Knockout(data)
    return Illness(data)


RULE_SET = RuleSet(
    id="recovery",
    name="Recovery",
    stats=(*STATS, "wits", "larceny", "perception"),
    schema="entries/recovery.json",
    read=read,
    settings={
        "pool": Setting(
            "Roll a dice pool",
            "Roll Stamina + Resolve d20s and count those that reach the difficulty, "
            "instead of adding both to one d20.",
            default=False,
        )
    },
)
