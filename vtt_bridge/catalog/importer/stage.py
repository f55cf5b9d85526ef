"""One stage of a Pathfinder block.

    stage  = effect {("," | "and" | "plus") effect} ["(" time ")"] {sentence}
    effect = dice ["persistent"] [type] ["damage"]
           | condition [value] ["for" time]
           | "as stage" number
           | "no effect" | "carrier"

Anything else is left to the GM, along with all that an "if" or an "or" in it may govern.
"""

import re
from collections.abc import Iterator
from copy import deepcopy
from typing import NamedTuple

from vtt_bridge.catalog.importer import terms
from vtt_bridge.catalog.importer.reading import Reading, fitted, present, sentences, trimmed
from vtt_bridge.catalog.importer.terms import DAMAGE_TYPE, DICE, OTHER_LABEL, TIME
from vtt_bridge.errors import Json

_INTERVAL = re.compile(rf"\( ?({TIME})\.?(?: ?[;,] ?([^()]{{0,500}}))? ?\)", re.I)
_BARE_INTERVAL = re.compile(rf"[,;] ({TIME})[.;,]?$", re.I)  # or one that has lost its brackets
_JOINT = re.compile(
    r"[()]|(?:[,;] ?| )(?:(?:and|plus|as well as)\b|&),? ?|, ?|; ?|\. "
    r"|(?<=[a-z]) ?\+ ?(?=[0-9]*d[0-9]|[a-z]{3})",
    re.I,
)
_SUBJECT = re.compile(
    r"(?:(?:the |a )?(?:target|creature|victim|character|it|you|they)(?:'re|'s)? )?"
    r"(?:(?:is|are|becomes?|takes?|falls?|gains?|suffers?|remains?|knocked|also) ){0,3}",
    re.I,
)
_DAMAGE = re.compile(
    rf"\(?({DICE})\)?(?: points of)?( persistent)?(?: ({DAMAGE_TYPE}))?( persistent)?"
    r"((?: damage){0,2})(?![\w-])",
    re.I,
)
_VALUE = re.compile(r"(?: ?([0-9]{1,2})\b)?(?: condition\b)?", re.I)
_FOR = re.compile(rf" (?:for ({TIME})|\((?:for )?({TIME})\))", re.I)
_AS_STAGE = re.compile(r"(?:same )?as (?:per |in )?stage ([0-9]{1,2})\b", re.I)
_NOTHING = re.compile(
    r"(?:\w{1,12} with )?no (?:ill |adverse |other )?(?:effects?|symptoms)|carrier|none", re.I
)
# What follows one of these adds detail to an effect. Any other word might cancel it.
_DETAIL = re.compile(r" ?(?:\(|\u2014|(?:with|by|until|as(?! if)|that|which|due to|but)\b)", re.I)
_GOVERNS = re.compile(
    r"\b(?:if|when|whenever|unless|while|each|every|either|or|then|but|must|instead|after|once"
    r"|upon|except|otherwise|chance|on a)\b|:",
    re.I,
)
_REMASTERED = {"negative": "void", "positive": "vitality"}


class _Clause(NamedTuple):
    start: int
    end: int
    joint: str  # what came before it


def read_stage(body: str, earlier: list[Json], reading: Reading) -> tuple[Json, str]:
    """The stage, and the paragraphs after it."""
    text, after = _own_paragraphs(body)
    stage = _Stage(earlier, reading)
    if intervals := [match for match in _INTERVAL.finditer(text) if terms.time(match[1])]:
        interval = intervals[-1]
        stage.duration = terms.time(interval[1])
        rest = text[interval.end() :]
        carries_on = re.match(r",? (?:and|plus) ", rest, re.I)
        stage.read(text[: interval.start()].rstrip() + (rest if carries_on else ""))
        for sentence in (interval[2] or "", *sentences("" if carries_on else rest)):
            reading.leave(sentence, stage.notes)
    elif (bare := _BARE_INTERVAL.search(text)) and terms.time(bare[1]):
        stage.duration = terms.time(bare[1])
        stage.read(text[: bare.start()])
    else:
        stage.read(text)
    return stage.data(), after


def _own_paragraphs(body: str) -> tuple[str, str]:
    """A stage runs to its interval, and to the end of that sentence."""
    paragraphs = body.lstrip(" \n:.\u2014").removeprefix("- ").split("\n")
    taken, timed = 1, bool(_INTERVAL.search(paragraphs[0]))
    for number, paragraph in enumerate(paragraphs[1:], 2):
        if OTHER_LABEL.match(paragraph):
            break
        if not timed and paragraph.rstrip(".;, ").endswith(")") and _INTERVAL.search(paragraph):
            taken, timed = number, True
        elif paragraph[:1].islower() and number == taken + 1:
            taken, timed = number, timed or bool(_INTERVAL.search(paragraph))
    return trimmed(" ".join(paragraphs[:taken])), "\n".join(paragraphs[taken:])


def _sentences(text: str) -> Iterator[list[_Clause]]:
    clauses, start, joint, depth = [], 0, "", 0
    for match in _JOINT.finditer(text):
        mark = match[0].strip().lower()
        if mark in ("(", ")"):
            depth = max(0, depth + (1 if mark == "(" else -1))
        elif not depth:
            clauses.append(_Clause(start, match.start(), joint))
            start, joint = match.end(), mark
            if mark in (";", "."):
                yield clauses
                clauses = []
    yield [*clauses, _Clause(start, len(text), joint)]


def _first_choice(text: str, clauses: list[_Clause]) -> int:
    """Where a list such as `clumsy 1, slowed 1, or dazzled` begins."""
    first = 0
    for index, clause in enumerate(clauses):
        first = first if clause.joint == "," else index
        if re.match(r"or\b", text[clause.start : clause.end], re.I):
            return first
    return len(clauses)


class _Stage:
    def __init__(self, earlier: list[Json], reading: Reading) -> None:
        self.earlier, self.reading = earlier, reading
        self.damage: list[Json] = []
        self.conditions: dict[str, str] = {}
        self.timed: list[Json] = []
        self.notes: list[str] = []
        self.duration: str | None = None

    def data(self) -> Json:
        return present(
            damage=self.damage,
            conditions=list(self.conditions.values()),
            timed=self.timed,
            duration=self.duration,
            notes=fitted(self.notes),
        )

    def read(self, text: str) -> None:
        text, governed = trimmed(text).rstrip(". "), False
        for clauses in _sentences(text):
            # After a semicolon, an "if" still holds. After a full stop, it is prose.
            governed = governed or clauses[0].joint == "."
            choice, spans, open_list = _first_choice(text, clauses), list[list[int]](), False
            for index, clause in enumerate(clauses):
                words = text[clause.start : clause.end].strip()
                # In `immune to dazzled and blinded`, the second is no effect either.
                listed = open_list and self.reading.conditions.named(words) and words.isalpha()
                governed = governed or index >= choice
                rest = None if governed or listed else self._effect(words)
                if rest == "":
                    open_list = False
                    continue
                if rest is None:
                    governed = governed or bool(_GOVERNS.search(re.sub(r"\([^()]*\)", "", words)))
                    open_list = bool(self.reading.conditions.named(words.rpartition(" ")[2]))
                if spans and index and spans[-1][1] == clauses[index - 1].end:
                    spans[-1][1] = clause.end
                else:
                    spans.append([clause.start, clause.end])
            for start, end in spans:
                self.reading.leave(text[start:end], self.notes)

    def _effect(self, words: str) -> str | None:
        """Apply it, and return the detail that is left over. None if it was not applied."""
        if not words or _NOTHING.fullmatch(words):
            return ""
        if match := _AS_STAGE.match(words):
            return self._repeat(int(match[1]), words[match.end() :])
        words = _SUBJECT.sub("", words, count=1)
        if match := _DAMAGE.match(words):
            return self._damage(match, words[match.end() :])
        lasting = re.sub(r"^permanently ", "", words, flags=re.I)
        rest = self._condition(lasting)
        return "permanently" if rest == "" and lasting != words else rest

    def _repeat(self, number: int, rest: str) -> str | None:
        if not 0 < number <= len(self.earlier) or not _is_detail(rest):
            return None
        stage = deepcopy(self.earlier[number - 1])
        self.damage, self.timed = stage.get("damage", []), stage.get("timed", [])
        self.notes[:] = dict.fromkeys([*self.notes, *stage.get("notes", ())])
        self.conditions |= {text.partition(":")[0]: text for text in stage.get("conditions", ())}
        self.duration = self.duration or stage.get("duration")
        return rest

    def _damage(self, match: re.Match[str], rest: str) -> str | None:
        dice, kind = terms.dice(match[1]), (match[3] or "untyped").lower()
        if not dice or not (match[3] or match[5]) or not _is_detail(rest):
            return None
        # Bleed damage is always persistent, whether or not the block says so.
        persistent = True if match[2] or match[4] or kind == "bleed" else None
        kind = _REMASTERED.get(kind, kind)
        self.damage.append(present(dice=dice, type=kind, persistent=persistent))
        return rest

    def _condition(self, words: str) -> str | None:
        if not (found := self.reading.conditions.opening(words.removeprefix("the "))):
            return None
        condition, rest = found
        value = _VALUE.match(rest)
        assert value  # All of it is optional.
        rest, lasts = rest[value.end() :], None
        if (timed := _FOR.match(rest)) and (lasts := terms.time(timed[1] or timed[2])):
            rest = rest[timed.end() :]
        graded = value[1] and int(value[1]) in condition.grades
        if not _is_detail(rest) or (value[1] and condition.grades and not graded):
            return None
        text = f"{condition.id}:{int(value[1])}" if graded else condition.id
        if lasts:
            self.timed.append({"condition": text, "lasts": lasts})
        else:
            self.conditions[condition.id] = text
        if value[1] and not graded:
            self.reading.remark(f"{condition.name} takes no value, so its {value[1]} was left off.")
        return rest


def _is_detail(rest: str) -> bool:
    return not rest or bool(_DETAIL.match(rest) and not re.match(r" ?\((?:if|only)\b", rest, re.I))
