"""The `symptom` rule set: symptoms that scale with the dose. See docs/rules/symptom.md."""

from vtt_bridge.errors import Json
from vtt_bridge.rules.entry import Entry, RuleSet, Setting
from vtt_bridge.rules.symptom import endurance
from vtt_bridge.rules.symptom.disease import Disease
from vtt_bridge.rules.symptom.drug import Drug
from vtt_bridge.rules.symptom.hazard import Injury, Ordeal
from vtt_bridge.rules.symptom.symptoms import STATS


def read(data: Json) -> Entry:
    if data["kind"] == "disease":
        return Disease(data)
    if data["kind"] == "hazard":
        return Ordeal(data) if "every" in data else Injury(data)
    return Drug(data)


RULE_SET = RuleSet(
    id="symptom",
    name="Symptom",
    stats=STATS,
    schema="entries/symptom.json",
    read=read,
    settings={
        "first_gap": Setting(
            "Days to the second craving",
            "The gap after the first craving is resisted. Each later success doubles it.",
            default=2,
            minimum=1,
            maximum=30,
        )
    },
    tired=endurance.tired,
    rest=endurance.rest,
    reserves=endurance.reserves,
)
