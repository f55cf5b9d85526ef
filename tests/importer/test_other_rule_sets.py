import re

import pytest

from tests.game import built_in
from tests.harness import ROOT
from tests.importer.blocks import CANAL_FEVER, TOADSTOOL, entry, read

SAVE = "A creature subjected to this poison must succeed on a DC 13 Constitution saving throw"
POISONED = {"conditions": ["poisoned"], "lasts": "1 hour"}


def test_a_poison_in_prose():
    assert entry(TOADSTOOL) == {
        "id": "srd5/grey-toadstool",
        "name": "Grey Toadstool",
        "kind": "poison",
        "vectors": ["ingested"],
        "dc": 12,
        "damage": "2d6",
        "half": True,
        "conditions": ["poisoned"],
        "lasts": "8 hours",
        "notes": ["The victim can't taste salt."],
    }


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            f"{SAVE}, taking 9 (2d8) poison damage on a failure, or half as much on a success.",
            {"damage": "2d8", "half": True},
        ),
        (
            "Constitution Saving Throw: DC 13. Failure: 5 (2d4) Acid damage. Success: Half damage.",
            {"damage": "2d4", "damage_type": "acid", "half": True},
        ),
        (
            "<p>It must make a [[/save con 13]] save or take [[/damage 1d6 poison]] damage.</p>",
            {"damage": "1d6"},
        ),
        (
            "You take 1d8 poison damage, and must make a DC 13 Con save or be poisoned for 1 hour.",
            {"damage_first": "1d8", **POISONED},
        ),
        (
            f"Wasp Oil (1,200 GP)\nInjury Poison\n{SAVE} or have the Poisoned condition for one "
            "hour. While poisoned in this way, it is deafened. It repeats the save at the end of "
            "each of its turns, ending the effect on itself on a success.",
            {"vectors": ["injury"], "price": 1200, "repeat": {"at": "end"}, **POISONED}
            | {"conditions": ["poisoned", "deafened"]},
        ),
        (
            f"{SAVE} or take 1d10 poison damage. It must repeat the save every 12 hours, taking "
            "1d4 poison damage on a failed save. After four successful saves, the poison ends.",
            {"damage": "1d10", "repeat": {"every": "12 hours", "damage": "1d4", "successes": 4}},
        ),
        (
            f"{SAVE} or be poisoned for 1 hour. If it fails the save by 6 or more, it is also "
            "unconscious. It wakes if it takes damage or if a friend stops to shake it awake.",
            {"sleep": {"margin": 6, "shake": True}, **POISONED},
        ),
        (
            "Each creature must make a DC 13 Constitution save or take 2d6 poison damage.",
            {"damage": "2d6"},
        ),
        (
            f"{SAVE} or be poisoned for 2 (1d4) hours. Until the poison ends, it is blinded.",
            {"conditions": ["poisoned", "blinded"], "lasts": "1d4 hours"},
        ),
        (
            f"It has no effect until midnight. {SAVE} or take 4d4 poison damage.",
            {"dormant": "midnight", "damage": "4d4"},
        ),
    ],
)
def test_the_phrases_of_fifth_edition(text, expected):
    result = read(text)
    fields = {k: v for k, v in result.entry.data.items() if k not in ("id", "name", "kind")}
    assert (fields, result.unread) == ({"dc": 13, **expected}, [])


@pytest.mark.parametrize(
    "sentence",
    [
        "If this drops it to 0 hit points, it is paralyzed for 1 day.",
        "It takes 1d6 poison damage at the start of each of its turns.",
        "If the save fails by 5 or more, it is stunned.",
        "If the save fails by 5 or more, it is unconscious.",
        "On a success, it is blinded for 1 round.",
    ],
)
def test_a_sentence_that_an_entry_cannot_hold_changes_nothing(sentence):
    plain = f"{SAVE} or be poisoned for 1 hour."
    assert entry(f"{plain} {sentence}") == entry(plain) | {"notes": [sentence]}


@pytest.mark.parametrize(
    "text", [CANAL_FEVER, CANAL_FEVER.replace("\n", "; "), CANAL_FEVER.replace(":", "")]
)
def test_labelled_lines(text):
    assert entry(text) == {
        "id": "recovery/canal-fever",
        "name": "Canal Fever",
        "kind": "disease",
        "exposure": 13,
        "interval": "1 day",
        "recovery": 14,
        "target": 10,
        "damage": 2,
        "conditions": ["sick:moderate", "fever", "extreme-pain"],
        "notes": ["hiccups"],
    }


def test_the_built_in_recovery_entries_read_back_from_their_blocks():
    labels = {"exposure": "EXPOSURE ROLL", "interval": "INTERVAL", "recovery": "RECOVERY ROLL"}
    labels |= {"target": "RECOVERY TARGET", "damage": "DAMAGE", "lasts": "DURATION"}
    entries = [e for e in built_in().entries.values() if e.id.startswith("recovery/")]
    assert len(entries) > 50
    for known in entries:
        data = known.data
        lines = [f"{labels[f]}: {data[f]}".replace("..", " to ") for f in labels if data.get(f)]
        conditions = ", ".join(data.get("conditions", ())).replace(":", " ").replace("-", " ")
        result = read("\n".join([f"TYPE: {known.kind}", *lines, f"CONDITIONS: {conditions}"]))
        assert result.unread == [], known.id
        for field in (*labels, "kind", "conditions"):
            assert result.entry.data.get(field) == (data.get(field) or None), known.id


def test_the_manuals_examples_are_read_in_full():
    page = (ROOT / "docs/import.md").read_text(encoding="utf-8")
    results = [read(block) for block in re.findall(r"```text\n(.*?)```", page, re.DOTALL)]
    assert [(r.entry.id.partition("/")[0], r.unread, r.remarks) for r in results] == [
        (rule_set, [], []) for rule_set in ("staged", "srd5", "recovery")
    ]


def test_a_missing_line_is_named():
    result = read(CANAL_FEVER.replace("RECOVERY TARGET: 10 successes\n", ""))
    assert result.entry is None
    assert result.remarks == ["It has recovery rolls, so it also needs RECOVERY TARGET."]
