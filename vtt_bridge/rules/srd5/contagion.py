"""How any fifth-edition disease is caught, incubates, and comes to each rest or dawn."""

from vtt_bridge.errors import Json
from vtt_bridge.rules.course import Course
from vtt_bridge.rules.d20 import REST
from vtt_bridge.rules.entry import Aid, Exposure
from vtt_bridge.rules.srd5.base import ENDS_2014_DISEASE, Srd5Entry
from vtt_bridge.rules.state import Case, Effect
from vtt_bridge.rules.time import DAWN, DAY, Duration
from vtt_bridge.rules.victim import Victim

SAFE = "srd5.safe"  # in memory: until when a success protects against each carrier
RECUPERATE, RECUPERATION_DC = "recuperate", 15
NOT_HUMANOID = ("not-humanoid", "undead", "construct", "beast")


class Disease(Srd5Entry):
    """A subclass says what the first symptoms are, and what each day brings."""

    uses: tuple[str, ...] = ("incubation", "course", "victims", "spares")
    requires: tuple[str, ...] = ("dc",)
    dosed = False

    def __init__(self, data: Json) -> None:
        super().__init__(data)
        self.incubation = self.optional("incubation", Duration.parse)
        self.require(*self.requires)
        self.dc: int = data["dc"]
        self.recovery_dc: int = data.get("recovery_dc") or self.dc
        self.treatments = ENDS_2014_DISEASE if data.get("edition") == 2014 else (RECUPERATE,)

    def immunity(self, victim: Victim) -> str | None:
        takes_beasts = "beast" in self.data.get("victims", ()) and victim.first_trait("beast")
        wrong_type = NOT_HUMANOID if "victims" in self.data and not takes_beasts else ()
        spared = victim.first_trait(*wrong_type, *self.data.get("spares", ()))
        return super().immunity(victim) or spared

    def expose(self, course: Course, exposure: Exposure) -> None:
        memory, now = course.victim.token.body.memory, course.game.now
        safe = {name: until for name, until in memory.get(SAFE, {}).items() if until > now}
        carrier = f"{self.id} {exposure.carrier}"
        if course.running():
            course.report("unaffected", reason="already-has")
        elif carrier in safe:
            course.tell_gm("safe-from-carrier")
        elif not self.save(course, "exposure", self.dc).passed:
            course.contract()
            if self.incubation:
                course.repeat("incubation", max(1, course.seconds(self.incubation)))
            else:
                self._fall_ill(course)
        elif exposure.carrier:
            memory[SAFE] = safe | {carrier: now + DAY}

    def _fall_ill(self, course: Course) -> None:
        course.cancel("incubation")
        course.state["ill"] = True
        if self.data.get("saves_at") == "dawn":
            course.save_daily("dawn", DAWN)
        else:
            course.state[REST] = True
        self.begin(course)

    def begin(self, course: Course) -> None:
        course.give("symptoms", Effect(self.symptoms))

    def each_day(self, course: Course) -> None:
        """After a long rest, or at dawn."""
        course.state[REST] = False

    def step(self, course: Course, step: str) -> None:
        if step == "incubation":
            self._fall_ill(course)
        else:
            self.each_day(course)

    def stakes(self, case: Case) -> dict[str, str]:
        if "recovery_dc" not in self.uses or not case.state.get("ill"):
            return {"long-rest": "it gets worse"} if case.state.get(REST) else {}
        when = ", after each long rest" if case.state.get(REST) else ""
        return {"save": f"Constitution DC {case.state.get('dc', self.recovery_dc)}{when}"}

    def obstacle(self, case: Case, treatment: str) -> str | None:
        if case.over:
            return f"It is too late for that: {self.name} has run its course."
        rested = treatment == RECUPERATE and "recuperated" in case.effects
        return "It has recuperated already." if rested else None

    def treat(self, course: Course, aid: Aid) -> None:
        if aid.treatment != RECUPERATE:
            course.end("treated")
        elif self.save(course, "recuperation", RECUPERATION_DC).passed:
            course.give("recuperated", Effect(traits=(f"advantage:{self.id}",)), lasts=DAY)
