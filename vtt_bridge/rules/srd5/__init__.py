"""The `srd5` rule set: fifth-edition poisons and diseases. See docs/rules/srd5.md."""

from vtt_bridge.errors import Json
from vtt_bridge.rules import d20
from vtt_bridge.rules.entry import Entry, RuleSet
from vtt_bridge.rules.srd5 import diseases
from vtt_bridge.rules.srd5.base import FIELDS, save_dice
from vtt_bridge.rules.srd5.poison import Poison


def read(data: Json) -> Entry:
    if data["kind"] == "remedy":
        remedy = d20.Remedy(data)
        remedy.refuse_unused(("dc", "conditions", *FIELDS), "a remedy", uses=("lasts",))
        for index in range(len(remedy.effect.traits)):
            remedy.optional(("gives", index), save_dice)
        return remedy
    return diseases.read(data) if data["kind"] == "disease" else Poison(data)


RULE_SET = RuleSet(
    id="srd5",
    name="Fifth edition",
    stats=("con_save",),
    schema="entries/srd5.json",
    read=read,
    tired=d20.tired("srd5"),
    rest=d20.rest("srd5"),
    check_trait=save_dice,
)
