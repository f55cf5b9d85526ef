"""The `virulence` rule set: each roll shifts a wound. See docs/rules/virulence.md."""

from vtt_bridge.errors import Json
from vtt_bridge.rules.entry import Entry, RuleSet, Setting
from vtt_bridge.rules.virulence.cumulative import Cumulative
from vtt_bridge.rules.virulence.poison import Poison
from vtt_bridge.rules.virulence.wounds import BOXES


def read(data: Json) -> Entry:
    return Cumulative(data) if data.get("cumulative") else Poison(data)


RULE_SET = RuleSet(
    id="virulence",
    name="Virulence",
    stats=("constitution", "cleverness", "first_aid"),
    schema="entries/virulence.json",
    read=read,
    settings={
        f"{wound}_boxes": Setting(
            f"Boxes for {wound} wounds",
            "A wound whose boxes are full goes up a level.",
            boxes,
            1,
            20,
        )
        for wound, boxes in BOXES.items()
    }
    | {
        f"{wound}_damage": Setting(
            f"Damage from a {wound} wound", "At 0, such a wound leaves health alone.", 0, 0, 1000
        )
        for wound in BOXES
    },
)
