"""Whatever is pasted, there is an answer, and an entry that comes back can be played."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.game import Game
from tests.importer.blocks import CANAL_FEVER, NEWT_HTML, NEWT_PDF, NEWT_TEXT, TOADSTOOL, read
from vtt_bridge.catalog.importer import MAX_CHARACTERS
from vtt_bridge.errors import Refusal

BLOCKS = [NEWT_HTML, NEWT_TEXT, NEWT_PDF, TOADSTOOL, CANAL_FEVER]
PIECES = sorted({piece for block in BLOCKS for piece in re.findall(r"\w+ ?|\W", block)})
ODD = [
    "0",
    "-1",
    "99999",
    "0d0",
    "İ",
    "\u0131",
    "\u017f",
    "\u0663",
    "\ud800",
    "&#0;",
    " or ",
    "as stage 1",
]
STATS = dict.fromkeys(["fortitude", "reflex", "will", "level", "con_save", "stamina", "resolve"], 0)


@st.composite
def damaged_blocks(draw):
    text = draw(st.sampled_from(BLOCKS))
    for _ in range(draw(st.integers(1, 6))):
        start = draw(st.integers(0, len(text)))
        put = draw(st.lists(st.sampled_from(PIECES) | st.sampled_from(ODD), max_size=4))
        text = text[:start] + "".join(put) + text[start + draw(st.integers(0, 12)) :]
    return text


@settings(max_examples=400)
@given(damaged_blocks() | st.text())
def test_every_unread_phrase_is_kept_as_a_note(text):
    entry, unread, remarks = read(text)
    if entry is None:
        assert remarks
        return
    holders = [entry.data, *entry.data.get("stages", ())]
    assert {note for holder in holders for note in holder.get("notes", ())} == set(unread)


@given(damaged_blocks().filter(lambda text: "\ud800" not in text))
def test_what_is_imported_can_be_saved_and_played(text):
    game = Game({"id": "victim", "stats": STATS, "health": {"value": 50, "max": 50}})
    if entry := game.do("catalog.import", text=text).get("entry"):
        game.do("entry.save", entry=entry)
        game.expose("victim", entry["id"], doses=3)
        game.advance("10 minutes")


@pytest.mark.parametrize("piece", ["(", "<", "[[", "@a[", "Stage 1 ", "a, ", "1+", "a-\n", "dc 1 "])
@pytest.mark.parametrize("block", [NEWT_TEXT, TOADSTOOL, CANAL_FEVER], ids=lambda text: text[:5])
def test_the_longest_text_gets_an_answer(block, piece):
    result = read((block.strip() + piece * MAX_CHARACTERS)[:MAX_CHARACTERS])
    assert result.entry or result.remarks


@pytest.mark.parametrize("piece", ["aa", "\ufdfa"])
def test_longer_text_is_refused(piece):
    with pytest.raises(Refusal, match="at most 50,000 characters"):
        read(piece * MAX_CHARACTERS)
