"""The two addictions, and their cravings. Each addiction is an aftereffect of its drug."""

from collections.abc import Iterator

from vtt_bridge.rules.course import Course
from vtt_bridge.rules.state import Condition, Effect
from vtt_bridge.rules.time import DAY, HOUR

PSYCHOLOGICAL, PHYSIOLOGICAL = "psychological-addiction", "physiological-addiction"
# In the order that they are rolled, each with the stat that saves against it.
KINDS = {PSYCHOLOGICAL: "wil", PHYSIOLOGICAL: "end"}
ADDICTED, CRAVING = Condition("addicted"), Condition("craving")
CRAVE, CLEAN = "crave", "clean"


def held(course: Course) -> Iterator[Course]:
    return (addiction for kind in KINDS if (addiction := course.running(kind)))


def end_run(run: Course, difficulties: dict[str, int], craving: int) -> None:
    """A day after the last dose: the saves against addiction, and then the first cravings."""
    for kind, stat in KINDS.items():
        base = difficulties.get(kind.removesuffix("-addiction"))
        if base is None or run.running(kind):
            continue
        modifiers = {stat: run.victim.stat(stat)}
        if not run.save("addiction", base + run.state["run"], modifiers).passed:
            addiction = run.aftereffect(kind)
            addiction.state["resisted"] = 0
            addiction.give("addicted", Effect((ADDICTED,)))
    for addiction in held(run):
        if addiction.case.aftereffect == PHYSIOLOGICAL:
            clean_at = run.state["last_dose"] + craving * DAY
            addiction.schedule(CLEAN, max(1, clean_at - run.game.now))
        crave(addiction, craving)


def relapse(course: Course) -> None:
    """A dose ends the search, and the next craving comes as the new run ends."""
    for addiction in held(course):
        addiction.state["resisted"] = 0
        addiction.lift("craving")
        addiction.cancel(CRAVE)
        addiction.cancel(CLEAN)


def searching(addiction: Course) -> bool:
    return "craving" in addiction.case.effects


def crave(addiction: Course, difficulty: int, triggered: bool = False) -> None:
    passed = addiction.save("craving", difficulty, {"wil": addiction.victim.stat("wil")}).passed
    if not passed:
        addiction.give("craving", Effect((CRAVING,)))
        addiction.repeat(CRAVE, HOUR, save=True)
    elif not triggered:
        # Giving up a search leaves the gap as it was. Resisting a craving outright doubles it.
        addiction.state["resisted"] += not searching(addiction)
        addiction.lift("craving")
        resisted = addiction.state["resisted"]
        first_gap = addiction.game.settings["symptom.first_gap"]
        days = first_gap * 2 ** (resisted - 1) if resisted else 1
        addiction.repeat(CRAVE, days * DAY, save=True)
