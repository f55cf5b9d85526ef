"""The wound track. All of a token's poisons share its boxes, and each holds its own wounds."""

from vtt_bridge.rules import effects
from vtt_bridge.rules.course import Course
from vtt_bridge.rules.state import Effect

BOXES = {"scratch": 4, "light": 3, "serious": 2, "mortal": 1}
LEVELS = ("none", *BOXES)
MORTAL = len(BOXES)


def own(course: Course) -> dict[str, int]:
    held = course.case.effects.get("wounds")
    return held.wounds if held else {}


def hold(course: Course, wounds: dict[str, int]) -> None:
    down = (effects.DOWN,) if "mortal" in wounds else ()
    course.give("wounds", Effect(down, wounds=wounds))


def _change(course: Course, wound: str, by: int) -> None:
    wounds = own(course)
    wounds = wounds | {wound: wounds.get(wound, 0) + by}
    hold(course, {name: count for name, count in wounds.items() if count})
    course.report("wound", wound=wound, healed=by < 0)


def take(course: Course, level: int) -> None:
    if level <= 0:
        return
    held, settings = effects.wounds_of(course.victim.token), course.game.settings
    for wound in LEVELS[min(level, MORTAL) :]:  # The last is taken whether or not it has room.
        if held.get(wound, 0) < settings[f"virulence.{wound}_boxes"]:
            break
    _change(course, wound, 1)
    course.damage(settings[f"virulence.{wound}_damage"])


def heal_lightest(course: Course) -> None:
    """A mortal wound never heals by itself."""
    if wound := next((name for name in LEVELS[1:MORTAL] if name in own(course)), None):
        _change(course, wound, -1)


def in_words(level: int) -> str:
    if level <= 0:
        return "no wound"
    return "a scratch" if LEVELS[level] == "scratch" else f"a {LEVELS[level]} wound"
