"""The wound track. All of a token's poisons share its boxes, and each holds its own wounds."""

from collections import Counter

from vtt_bridge.rules import effects
from vtt_bridge.rules.course import Course
from vtt_bridge.rules.state import Effect

BOXES = {"scratch": 4, "light": 3, "serious": 2, "mortal": 1}
LEVELS = ("none", *BOXES)
MORTAL = len(BOXES)


def own(course: Course) -> Counter[str]:
    return Counter(course.case.effects.get("wounds", Effect()).wounds)


def hold(course: Course, wounds: Counter[str]) -> None:
    down = (effects.DOWN,) if wounds["mortal"] else ()
    course.give("wounds", Effect(down, wounds=dict(+wounds)))


def take(course: Course, level: int) -> None:
    if level <= 0:
        return
    held, settings = Counter(effects.wounds_of(course.victim.token)), course.game.settings
    level = min(level, MORTAL)
    while level < MORTAL and held[LEVELS[level]] >= settings[f"virulence.{LEVELS[level]}_boxes"]:
        level += 1
    wound = LEVELS[level]
    hold(course, own(course) + Counter([wound]))
    course.report("wound", wound=wound, healed=False)
    course.damage(settings[f"virulence.{wound}_damage"])


def heal_lightest(course: Course) -> None:
    """A mortal wound never heals by itself."""
    wounds = own(course)
    if wound := next((name for name in LEVELS[1:MORTAL] if wounds[name]), None):
        hold(course, wounds - Counter([wound]))
        course.report("wound", wound=wound, healed=True)


def in_words(level: int) -> str:
    if level <= 0:
        return "no wound"
    return "a scratch" if LEVELS[level] == "scratch" else f"a {LEVELS[level]} wound"
