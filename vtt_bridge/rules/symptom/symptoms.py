"""The twenty symptoms that are saved against, and what a failure does."""

from vtt_bridge.rules.course import Course
from vtt_bridge.rules.formula import Formula
from vtt_bridge.rules.state import Condition, Effect, Modifier
from vtt_bridge.rules.symptom import endurance
from vtt_bridge.rules.time import MINUTE, Duration

STATS = ("agy", "awr", "chm", "end", "inl", "spd", "sth", "wil")

# Each symptom, and the stat that saves against it.
SAVES = {
    "anterograde-amnesia": "inl",
    "retrograde-amnesia": "inl",
    "sudden-amnesia": "wil",
    "cardiac-arrest": "end",
    "pulmonary-arrest": "end",
    "coma": "end",
    "delusions": "wil",
    "dysphoria": "wil",
    "euphoria": "wil",
    "hallucinations": "wil",
    "obfuscating-hallucinations": "wil",
    "headache": "wil",
    "insomnia": "wil",
    "panic": "wil",
    "paralysis": "wil",
    "seizures": "wil",
    "shock": "end",
    "stupor": "wil",
    "unconsciousness": "end",
    "vomiting": "wil",
}
# These last until they are treated, whatever becomes of their source.
EMERGENCIES = ("cardiac-arrest", "pulmonary-arrest", "shock")
OWN_TIMES = {
    "sudden-amnesia": Duration.parse("1d6 rounds"),
    "seizures": Duration.parse("1d6 minutes"),
}
SEVERE = 10  # the margin at which a symptom brings on something worse
A_NIGHT_AWAKE = {"awr": -3, "chm": -3, "inl": -3, "end": -3}

FAILED = "failed:"  # starts the names of the effects that last until the source next rolls
PASS, EMERGENCY = "pass", "emergency"


def conditions(symptom: str, margin: int) -> tuple[Condition, ...]:
    names = ["unconscious" if symptom == "unconsciousness" else symptom]
    if symptom in ("coma", "seizures"):
        names.append("unconscious")
    if symptom == "panic" and margin >= SEVERE:
        names.append("erratic")
    return tuple(map(Condition, names))


def _effect(symptom: str, margin: int) -> Effect:
    gives = conditions(symptom, margin)
    match symptom:
        case "headache":
            return Effect(gives, modifiers=(Modifier(symptom, "all", -margin, stacks=False),))
        case "insomnia":
            return Effect(gives, stats=A_NIGHT_AWAKE)
        case "shock":
            return Effect(gives, halves=STATS, zeroes=("end",))
        case "stupor":
            return Effect(gives, zeroes=("inl", "wil"))
    return Effect(gives)


def fail(source: Course, symptom: str, margin: int, lasts: Duration | None) -> None:
    """`symptom` may also be any condition, which then has no further effect."""
    source.show()
    if symptom in EMERGENCIES:
        _begin_emergency(source, symptom)
        return
    lasts = lasts or OWN_TIMES.get(symptom)
    if symptom == "unconsciousness":
        lasts = lasts or Duration("", rounds=margin)
    holder = source
    if lasts:
        holder = source.aftereffect(symptom)
        holder.schedule(PASS, max(1, source.seconds(lasts)))
    holder.give(FAILED + symptom, _effect(symptom, margin))

    if symptom == "coma" and margin >= SEVERE:
        _begin_emergency(source, "cardiac-arrest")
    elif symptom == "paralysis" and margin >= SEVERE and "owed" not in holder.state:
        endurance.start_suffocating(holder)
    elif symptom == "seizures":
        _seize(source, margin)


def _seize(source: Course, margin: int) -> None:
    endurance.empty_pool(source)
    if margin >= 5:
        source.note("seizure-injury")
    if margin >= SEVERE:
        stat = ("inl", "awr", "agy")[source.roll("brain-damage", Formula.parse("1d3")) - 1]
        harm = source.running("brain-damage") or source.aftereffect("brain-damage", stays=True)
        so_far = harm.case.effects.get("harm", Effect()).stats
        harm.give("harm", Effect(stats=so_far | {stat: so_far.get(stat, 0) - 1}))


def _begin_emergency(source: Course, symptom: str) -> None:
    if any(case.aftereffect == symptom for case in source.victim.token.body.cases):
        return  # A heart can't stop twice over.
    course = source.aftereffect(symptom, stays=True)
    course.give(symptom, _effect(symptom, 0))
    course.repeat(EMERGENCY, MINUTE if symptom == "shock" else course.game.settings["round"])


def suffer_emergency(course: Course) -> None:
    if course.case.aftereffect == "pulmonary-arrest":
        endurance.end_damage(course, 1)
    else:
        course.damage(1, course.case.aftereffect)


def release(course: Course) -> None:
    """End the failed symptoms that this case holds, and any suffocation from its paralysis."""
    if FAILED + "paralysis" in course.case.effects:
        endurance.stop_suffocating(course)
    for name in [name for name in course.case.effects if name.startswith(FAILED)]:
        course.lift(name)
