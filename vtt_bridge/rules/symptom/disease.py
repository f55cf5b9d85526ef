"""Diseases: they climb by levels until they are halted, and then climb down."""

from collections.abc import Iterator

from vtt_bridge.errors import Json
from vtt_bridge.rules.course import Course
from vtt_bridge.rules.entry import Aid, Exposure
from vtt_bridge.rules.state import Case
from vtt_bridge.rules.symptom import symptoms
from vtt_bridge.rules.symptom.base import SymptomEntry
from vtt_bridge.rules.time import Duration

BEATEN = "symptom.beaten"  # in memory: each disease beaten, with its family
SAME_DISEASE, SAME_FAMILY = 10, 6


class Disease(SymptomEntry):
    sort = "a disease"
    uses = ("routes", "incubation", "progression", "speed", "damage", "family")
    needs: tuple[str, ...] = ("end",)
    dosed = False

    def __init__(self, data: Json) -> None:
        super().__init__(data)
        self.symptoms = self.lines("symptoms")
        self.incubation = self.optional("incubation", Duration.parse)
        self.needs += self.incubation.stats if self.incubation else ()
        self.require("routes", "progression", "speed")
        self.routes: dict[str, int] = data["routes"]
        self.vectors = tuple(self.routes)
        self.progression: int = data["progression"]
        self.speed = self.read("speed", Duration.period)
        self.damage: float = data.get("damage", 0)
        self.family: str = data.get("family", self.id)

    def expose(self, course: Course, exposure: Exposure) -> None:
        if course.running():
            course.report("unaffected", reason="already-has")
            return
        rating = self.routes[exposure.vector or self.vectors[0]]
        course.state.update(level=0, halted=False, rating=rating)
        speed = course.seconds(self.speed)
        if self.incubation:
            course.contract()
            course.repeat("save", speed, first=max(1, course.seconds(self.incubation)), save=True)
        elif not self._save(course, "contraction", rating):
            course.contract()
            course.repeat("save", speed, save=True)
            self._worsen(course)

    def own_step(self, course: Course, step: str) -> None:
        state = course.state
        if not state["level"]:
            if self._save(course, "contraction", state["rating"]):
                course.end("resisted")
            else:
                self._worsen(course)
            return

        passed = self._save(course, "progression", self.progression)
        if not passed and not state["halted"]:
            self._worsen(course)
            return
        if passed and state["halted"]:
            state["level"] -= 1
            if not state["level"]:
                course.victim.token.body.memory.setdefault(BEATEN, {})[self.id] = self.family
                self.finish(course, "recovered")
                return
            course.note("level-falls", level=state["level"])
        elif passed:
            state["halted"] = True
            course.note("halted", level=state["level"])
        self.symptoms.apply(course, scale=self._felt(course))

    def _worsen(self, course: Course) -> None:
        course.state["level"] += 1
        course.damage(self.damage)
        course.note("level-rises", level=course.state["level"])
        self.symptoms.apply(course, scale=self._felt(course))

    def _save(self, course: Course, purpose: str, rating: int) -> bool:
        beaten = course.victim.token.body.memory.get(BEATEN, {})
        related = SAME_FAMILY if self.family in beaten.values() else 0
        extras = {
            "immunity": SAME_DISEASE if self.id in beaten else related,
            "treatment": self._given(course, "bonus") if purpose == "progression" else 0,
        }
        modifiers = {"end": course.victim.stat("end")} | {k: n for k, n in extras.items() if n}
        return course.save(purpose, rating, modifiers).passed

    def _given(self, course: Course, field: str) -> int:
        return sum(self.remedies[name].get(field, 0) for name in course.state.get("given", ()))

    def _felt(self, course: Course) -> int:
        """The level of its symptoms, which a treatment may have eased."""
        return max(0, int(course.state["level"]) - self._given(course, "eases"))

    def treat(self, course: Course, aid: Aid) -> None:
        super().treat(course, aid)
        if course.held and "eases" in self.remedies[aid.treatment]:
            course.give("steady", self.symptoms.steady(scale=self._felt(course)))
            if not self._felt(course):
                symptoms.release(course)

    def progress(self, case: Case) -> Json:
        return {"level": case.state["level"], "halted": case.state["halted"]}

    def stakes(self, case: Case) -> dict[str, str]:
        if case.over:
            return {}
        state = case.state
        save = {"save": f"END against {self.progression if state['level'] else state['rating']}"}
        if state["halted"]:
            return save | {"success": "it falls a level"}
        failure = "it rises a level" + f", and costs {self.damage} BLD" * bool(self.damage)
        return save | {"success": "it halts" if state["level"] else "it ends", "failure": failure}

    def contagious(self, case: Case) -> bool:
        return super().contagious(case) and bool(case.state["level"])

    def facts(self) -> Iterator[tuple[str, object]]:
        yield "contraction", ", ".join(f"{n} ({route})" for route, n in self.routes.items())
        words = {"progression": "save against {}", "speed": "a save every {}", "damage": "{} BLD"}
        for field in ("incubation", "progression", "speed", "damage"):
            if field in self.data:
                yield field, words.get(field, "{}").format(self.data[field])
        if "family" in self.data:
            yield "family", self.data["family"].replace("-", " ")
        yield "symptoms", self.symptoms
        yield from super().facts()
