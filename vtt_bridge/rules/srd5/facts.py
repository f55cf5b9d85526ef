"""An `srd5` entry's fields, in the words of a stat block."""

from collections.abc import Callable
from typing import Any

from vtt_bridge.errors import Json

COURSES = {
    "exhausting": "a failed daily save adds a level of exhaustion, and a success removes one",
    "fits": "a save after each long rest, and fits meanwhile",
    "blurring": "sight worsens after each long rest",
    "suppressible": "blinds, unless an ointment holds it off",
}


def _repeat(repeat: Json) -> str:
    turn = f"at the {repeat.get('at', 'start')} of each turn"
    when = f"every {repeat['every']}" if "every" in repeat else turn
    needed = repeat.get("successes", 1)
    words = f"{when}, until {'one success' if needed == 1 else f'{needed} successes'}"
    return f"{words}; each failure deals {repeat['damage']}" if "damage" in repeat else words


def _sleep(sleep: Json) -> str:
    words = "unconscious until hurt" + " or shaken awake" * ("shake" in sleep)
    return (
        f"{words}, if the save fails by {sleep['margin']} or more" if "margin" in sleep else words
    )


def _fits(fits: Json) -> str:
    but = f" but {fits['except']}" if "except" in fits else ""
    words = f"a save after any damage{but}, or take {fits['damage']} psychic"
    return words + "; contagious during a fit" * ("spreads" in fits)


WORDS: dict[str, Callable[[Any], str]] = {
    "repeat": _repeat,
    "sleep": _sleep,
    "fits": _fits,
    "course": COURSES.__getitem__,
    "saves_at": {"dawn": "dawn", "long-rest": "the end of each long rest"}.__getitem__,
    "recurring": "{} damage, less one die for each success".format,
    "victims": ", ".join,
    "spares": ", ".join,
}


def in_words(field: str, value: object) -> str:
    return "yes" if value is True else WORDS.get(field, str)(value)
