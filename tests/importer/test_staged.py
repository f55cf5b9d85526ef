import pytest

from tests.importer.blocks import LINK, NEWT, NEWT_HTML, NEWT_PDF, NEWT_TEXT, entry, read

TOP = "Test (poison) Saving Throw DC 15 Fortitude; "
STAGE = "Stage 1 1d6 poison damage (1 round)"
D6 = [{"dice": "1d6", "type": "poison"}]


@pytest.mark.parametrize(
    "text",
    [
        NEWT_HTML,
        NEWT_TEXT,
        NEWT_PDF,
        NEWT_TEXT.replace("\n", "; "),
        NEWT_TEXT.replace("\n", " "),
        NEWT_TEXT.replace("\n", ""),
        NEWT_TEXT.replace("Stage 1", "**Stage 1:**").replace("Onset", "- **Onset:**"),
        NEWT_TEXT.replace("Stage 2 ", "Stage 2\n").replace("DC 19 Fortitude", "Fortitude DC 19"),
    ],
)
def test_every_layout_reads_the_same(text):
    result = read(text)
    assert (result.entry.data, result.unread, result.remarks) == (NEWT, ["can't whistle"], [])


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("carrier with no ill effect", {}),
        ("the target takes 1d6 poison", {"damage": D6}),
        ("1d6 poison + 1d6 poison", {"damage": D6 * 2}),
        ("[[/r {1d6}[poison]]]{1d6 poison damage}", {"damage": D6}),
        ("1d6 poison; and slowed 1", {"damage": D6, "conditions": ["slowed:1"]}),
        ("3 negative damage", {"damage": [{"dice": "3", "type": "void"}]}),
        ("d4 damage", {"damage": [{"dice": "1d4", "type": "untyped"}]}),
        ("1d4 bleed", {"damage": [{"dice": "1d4", "type": "bleed", "persistent": True}]}),
        ("@Compendium[pf2e.conditionitems.Slowed]{Slowed 1}", {"conditions": ["slowed:1"]}),
        ("fleeing for one round", {"timed": [{"condition": "fleeing", "lasts": "1 round"}]}),
        ("can't sing and slowed 1", {"conditions": ["slowed:1"], "notes": ["can't sing"]}),
        ("blinded by tears", {"conditions": ["blinded"], "notes": ["blinded by tears"]}),
        (
            "1d6 poison and clumsy 1, slowed 1, or dazzled",
            {"damage": D6, "notes": ["clumsy 1, slowed 1, or dazzled"]},
        ),
    ],
)
def test_what_a_stage_holds(words, expected):
    result = read(f"{TOP}Stage 1 {words} (1 hr)")
    assert result.entry.data["stages"] == [expected | {"duration": "1 hour"}]
    assert result.unread == expected.get("notes", [])


@pytest.mark.parametrize(
    "words",
    [
        "1d6 poison damage each time it sneezes",
        "if it runs, 1d6 poison damage and slowed 1",
        "1d6 poison or 1d6 cold damage",
        "immune to dazzled and blinded",
        "acts as if confused",
        "two of these: clumsy 1, slowed 1 and dazzled",
        "drained increases by 1",
        "slowed 99",
        "500d6 poison damage",
        "as stage 4",
        "dead",
    ],
)
def test_what_may_not_happen_is_left_to_the_gm(words):
    result = read(f"{TOP}Stage 1 {words} (1 day)")
    assert result.entry.data["stages"] == [{"duration": "1 day", "notes": [words]}]
    assert result.unread == [words]


def test_a_mention_of_a_stage_is_no_label():
    data = entry(
        f"A bite starts it at stage 2.\n{TOP}{STAGE}; Stage 2 as\nstage 1 plus slowed 1 (1 day); "
        "stage 2 is a sleep effect; Stage 3 as stage 1"
    )
    assert data["stages"] == [
        {"damage": D6, "duration": "1 round"},
        {
            "damage": D6,
            "conditions": ["slowed:1"],
            "duration": "1 day",
            "notes": ["stage 2 is a sleep effect"],
        },
        {"damage": D6, "duration": "1 round"},
    ]


def test_an_items_page_gives_its_level_traits_flavour_and_rules():
    result = read(
        "BELL DUST ITEM 4\nRARE ALCHEMICAL INHALED POISON VIRULENT\nIt smells of old brass. "
        "You can’t reduce your sickened condition while affected. Dwarves are immune.\n"
        f"Saving Throw DC 21 Will\n{STAGE}\nSpecial Rain ends it after 1 minute or 2 rounds."
    )
    assert result.entry.data == {
        "id": "staged/bell-dust",
        "name": "Bell Dust",
        "flavour": "It smells of old brass.",
        "kind": "poison",
        "level": 4,
        "traits": ["virulent"],
        "vectors": ["inhaled"],
        "access": "rare",
        "save": "will",
        "dc": 21,
        "cannot_reduce": ["sickened"],
        "stages": [{"damage": D6, "duration": "1 round"}],
        "notes": ["Dwarves are immune.", "Special Rain ends it after 1 minute or 2 rounds."],
    }
    assert result.unread == result.entry.data["notes"]


def test_hints_and_markup_fill_in_what_the_block_leaves_out():
    html = f"<p><b>Saving Throw</b>@Check[type:reflex|dc:30|traits:virulent]</p><p>{STAGE}</p>"
    data = entry(html, name="Moth Kiss", traits=["contact", "poison"], level=9, dc=12)
    assert data.items() >= {"id": "staged/moth-kiss", "save": "reflex", "dc": 30}.items()
    assert (data["level"], data["traits"], data["vectors"]) == (9, ["virulent"], ["contact"])


def test_a_spells_affliction_takes_the_dc_given_or_that_of_its_level():
    block = f"You point. Lesser Pox (level 5)\n{STAGE}"
    assert entry(block).items() >= {"name": "Lesser Pox", "level": 5, "dc": 20}.items()
    assert (entry(block, dc=23)["dc"], read(block, dc=23).unread) == (23, [])


def test_nothing_is_assumed_in_silence():
    result = read(f"<p>Onset varies</p><p>Stage 1 {LINK}.Dazzled] 1</p><p>Stage 3 blinded</p>")
    assert result.unread == [
        "Onset varies",
        "No DC is given. DC 15, usual at level 1, stands in for its source's.",
    ]
    assert result.remarks == [
        "Dazzled takes no value, so its 1 was left off.",
        "Stage 1 has no duration, so no save follows it.",
        "'Stage 3' is out of order, and was read as stage 2.",
        "No trait gives its kind, so it was taken as 'other'.",
        "No save is named, so it is Fortitude.",
    ]


def test_a_second_affliction_is_kept_as_notes():
    result = read(f"{NEWT_TEXT}Newt Pox (disease)\nSaving Throw DC 12 Will\n{STAGE}")
    assert result.entry.data["stages"] == NEWT["stages"]
    assert (result.entry.data["dc"], result.unread[-1]) == (19, STAGE)


@pytest.mark.parametrize("text", ["", "Buy milk.", "Stage 1 starts in Lille and ends at the sea."])
def test_other_text_makes_no_entry_and_says_why(text):
    result = read(text)
    assert result.entry is None
    assert result.remarks
