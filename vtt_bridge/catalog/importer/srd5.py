"""Fifth-edition poisons, which are prose.

Each sentence is searched for the phrases below. It has been read if only linking words are left.
"""

import re

from vtt_bridge.catalog.importer import terms
from vtt_bridge.catalog.importer.heading import VECTORS, Heading, read_heading
from vtt_bridge.catalog.importer.reading import NoEntry, Reading, present, sentences
from vtt_bridge.catalog.importer.terms import COUNT, DAMAGE_TYPE, DICE, TIME, UNIT
from vtt_bridge.errors import Json

_ABILITY = r"(?P<ability>str|dex|con|int|wis|cha)(?:ength|terity|stitution|elligence|dom|risma)?"
_THROW = r"(?:saving throws?|saves?)"
_SAVES = (
    rf"dc ?(?P<dc>[0-9]{{1,3}}) {_ABILITY}\b(?: {_THROW})?",
    rf"{_ABILITY} {_THROW}(?:[:,]| of| against| at| with)?(?: a)? "
    r"\(?dc:? ?(?P<dc>[0-9]{1,3})\)?",
)
_DAMAGE = (
    rf"(?:[0-9]{{1,3}} ?\((?P<rolled>{DICE})\)|(?P<dice>{DICE})(?: \([0-9]{{1,3}}\))?)"
    rf" (?P<type>{DAMAGE_TYPE})(?: damage)?"
)
_HALF = r"(?:half (?:as much|that|the|of that|this)?|halved) ?(?:damage)?"
_REPEAT = (
    rf"(?:repeats?|makes? another|attempts? another|retry) (?:the |this |that |its )?"
    rf"(?:constitution )?{_THROW}(?: again)?"
)
_WHOSE = r"(?:its|their|your|the \w+'s)"
_TURN = rf"at the (start|beginning|end) of (?:each|every)(?: of)?(?: {_WHOSE})? turns?"
_NEXT_TURN = rf"until the (?:start|end) of {_WHOSE} next turn"
_WAKES = (
    r"(?:(?:wakes|awakens)(?: up)? (?:if|when)|for the same duration,? or until)"
    r" it takes (?:any )?damage"
)
_STATES = (
    "blinded|deafened|frightened|incapacitated|paraly[sz]ed|petrified|poisoned|prone|restrained"
    "|stunned|unconscious"
)
# `the poisoned creature` and `while poisoned` name the victim. They give nothing.
_WHILE_POISONED = (
    r"(?:the|a) poisoned (?:creature|target|character)"
    r"|until (?:this|the) poison ends"
    r"|(?:isn't|is not|aren't|are not) poisoned"
    r"|(?:while|as long as) (?:(?:it|you|the \w+) (?:is|are|remains|has the) |it's )?poisoned"
    r"(?: condition)?(?: in this way| this way| by (?:this|the) \w+)?"
)
_OUTCOME = (
    rf"(?:on (?:a|each|every)(?: successive)? (?:failed|successful) (?:{_THROW}|one)"
    r"|on (?:a |each )?(?:failure|fail|success)|^(?:failure|success):"
    rf"|if (?:it|the {_THROW}|the creature|the target) (?:fails|succeeds))"
)
_GOVERNS = re.compile(r"\b(?:if|when|whenever|unless|until|instead|can't|cannot|immune|not)\b")
_LINKING = """
    a an the this that it its itself they their creature target character victim anyone who
    subjected exposed to poison venom toxin must can make makes succeed succeeds on or and also take
    takes taking suffer suffers be is are become becomes becoming has have gain gains condition
    conditions fall falls damage of with then but only for extra additional against as well
    ingests swallows inhales drinks each touches effect in addition you your one can heal normally
"""
_LINKING_WORDS = set(_LINKING.split())
# `Torpor. A creature...` and `Torpor (600 GP)`
_RUN_IN_NAME = re.compile(r"^((?:[A-Z][\w']{1,20} (?:of )?){0,3}[A-Z][\w']{1,20})\. ")
_PRICED_NAME = re.compile(r"^([^.(\n]{2,60})\(([0-9,]{1,9} ?gp)\)\.?", re.I)
_VECTOR = "|".join(VECTORS)


class _Sentence:
    """A sentence that phrases are taken out of."""

    def __init__(self, text: str, name: str) -> None:
        # `5 (1d10) minutes` gives the average first.
        self.left = re.sub(rf"\b[0-9]{{1,3}} \(({DICE})\)(?= {UNIT})", r"\1", text.lower())
        self.linking = _LINKING_WORDS | set(name.lower().split())

    def take(self, pattern: str) -> re.Match[str] | None:
        if match := re.search(rf"(?<![\w'])(?:{pattern})(?!\w)", self.left):
            self.left = f"{self.left[: match.start()]} {self.left[match.end() :]}"
        return match

    def take_all(self, pattern: str) -> list[str]:
        whole = re.compile(rf"\b(?:{pattern})(?!\w)")
        found = [match[0] for match in whole.finditer(self.left)]
        self.left = whole.sub(" ", self.left)
        return found

    @property
    def read(self) -> bool:
        return self.linking.issuperset(re.findall(r"[\w']+", self.left))


def read(text: str, reading: Reading) -> Json | None:
    has_save = any(re.search(rf"\b{save}", text, re.I) for save in _SAVES)
    if not has_save and not re.search(r"\bpoison damage", text, re.I):
        return None
    heading = read_heading(_RUN_IN_NAME.sub(r"\1\n", _PRICED_NAME.sub(r"\1\n\2\n", text)))
    poison = _Poison(reading, heading)
    for sentence in sentences("\n".join(heading.prose)):
        poison.read(sentence)
    if not has_save and re.search(r"\b(?:dc|saving throw|save)\b", text, re.I):
        raise NoEntry("Its saving throw can't be read. Write it as 'DC 13 Constitution save'.")
    fields = poison.finished()
    if re.search(r"\bdisease", text, re.I):
        reading.remark("It speaks of a disease, but was read as a poison.")
    return reading.entry("srd5", heading.name, kind="poison", **fields)


class _Poison:
    def __init__(self, reading: Reading, heading: Heading) -> None:
        self.reading, self.name = reading, heading.name or reading.hints.name
        self.vectors = [v for v in VECTORS if v in (heading.traits or reading.hints.traits)]
        self.fields: Json = {}
        self.conditions: list[str] = []
        self.repeat: Json = {}
        self.sleep: Json | None = None
        self.margin: int | None = None
        self.of_sleep: list[str] = []  # the sentences that give those two

    def read(self, text: str) -> None:
        sentence = _Sentence(text, self.name)
        if self._labels(sentence) and sentence.read:
            return
        before = sentence.left
        sentence.take_all(_WHILE_POISONED)
        self._special(sentence, text)
        understood = self._effects(sentence, text)
        if sentence.left == before:
            self.reading.describe(text)
        elif not (understood and sentence.read):
            self.reading.leave(text)

    def _labels(self, sentence: _Sentence) -> bool:
        """`Injury Poison`, `Type: injury` and `(200 GP)`."""
        vector = sentence.take(rf"^(?:type:? |poison,? \(?)?({_VECTOR})|({_VECTOR}) poison")
        if vector and not self.vectors:
            self.vectors = [vector[1] or vector[2]]
        price = sentence.take(r"(?:(?:price|cost)(?: per dose)?:? )?([0-9][0-9,]{0,8}) ?gp")
        if price:
            self.fields["price"] = int(price[1].replace(",", ""))
        return bool(vector or price)

    def _special(self, sentence: _Sentence, text: str) -> None:
        if sentence.take(r"no effect until (?:the stroke of )?midnight"):
            self.fields["dormant"] = "midnight"
        if "dormant" in self.fields:
            sentence.take(r"if the poison (?:has not|hasn't) been neutrali[sz]ed before \w+")
        if sentence.take(
            r"the damage (?:the poison|it) deals (?:can't|cannot) be healed(?: by any means)?"
        ):
            self.fields["unhealable"] = True
        if sentence.take(_WAKES):
            shake = sentence.take(r"or [\w ]{1,60} to (?:shake|wake) it(?: awake| up)?")
            self.sleep = {"shake": True} if shake else {}
            self.of_sleep.append(text)
        if sentence.take(
            r"(?:can't|cannot) knowingly (?:speak|tell|communicate) (?:a lie|lies)"
            r"(?:, as if under the effect of a zone of truth spell)?"
        ):
            self.conditions.append("truthful")
        if sentence.take(r"(?:\w+'s )?speed is halved"):
            self.conditions.append("speed-halved")
        margin = re.search(r"fails (?:\w+ ){0,3}by ([0-9]{1,2}) or more", sentence.left)
        if margin and "unconscious" in sentence.left and 0 < int(margin[1]) <= 30:
            self.margin = int(margin[1])
            self.of_sleep.append(text)
            sentence.take(rf"if (?:\w+ ){{1,4}}{margin[0]}")
            sentence.take("unconscious")

    def _effects(self, sentence: _Sentence, text: str) -> bool:
        """False if something was taken from the sentence that an entry can't hold."""
        save = None
        if "dc" not in self.fields:
            save = next(filter(None, map(sentence.take, _SAVES)), None)
        outcomes = " ".join(sentence.take_all(_OUTCOME))
        if turn := re.search(_NEXT_TURN, sentence.left):
            sentence.left = sentence.left.replace(turn[0], "for 1 round")
            self.reading.remark(f"'{turn[0]}' was read as 1 round.")
        # What comes after an `if` that is not ours may never happen. Before the save, it is how
        # the victim was exposed.
        governs = _GOVERNS.search(sentence.left, save.start() if save else 0)
        governed = sentence.left[governs.start() :] if governs else ""
        sentence.left = sentence.left[: governs.start()] if governs else sentence.left
        understood = True
        if save:
            self.fields["dc"] = int(save["dc"])
            understood = save["ability"] == "con"
            if not understood:
                self.reading.remark("Its save is not Constitution, but is rolled as one.")
        repeated = bool(self.repeat) and not save
        repeats_here = self._repeats(sentence)
        if "half" not in self.fields and not repeated and sentence.take(_HALF):
            self.fields["half"] = True
        elif "success" in outcomes + text[:12].lower() and "fail" not in outcomes and not save:
            sentence.left += governed  # What a success brings is no effect of the poison.
            return understood
        understood &= self._damage(
            sentence, save, repeated or (repeats_here and not save), outcomes
        )
        if "dc" in self.fields and not repeated:
            understood &= self._conditions(sentence)
        sentence.left += governed
        return understood

    def _repeats(self, sentence: _Sentence) -> bool:
        if "dc" not in self.fields:
            return False
        if match := sentence.take(rf"after ({COUNT}) (?:successful {_THROW}|successes)"):
            self.repeat["successes"] = terms.count(match[1])
            sentence.take("ends|no longer poisoned")
        if not re.search(_REPEAT, sentence.left):
            return False
        if turn := sentence.take(_TURN):
            self.repeat["at"] = "end" if turn[1] == "end" else "start"
        elif every := sentence.take(rf"(?:every|each) (?:({TIME})|({UNIT}))"):
            self.repeat |= present(every=terms.time(every[1] or f"1 {every[2]}"))
        else:
            return False
        sentence.take(_REPEAT)
        sentence.take("ending|ends")
        return True

    def _damage(
        self, sentence: _Sentence, save: re.Match[str] | None, repeated: bool, outcomes: str
    ) -> bool:
        match = re.search(rf"\b{_DAMAGE}", sentence.left)
        # Before the save, only poison damage is the poison's. The rest is the attack's.
        save_at = save.start() if save else 0 if "dc" in self.fields else len(sentence.left)
        while match and match["type"] != "poison" and match.start() < save_at:
            match = re.compile(rf"\b{_DAMAGE}").search(sentence.left, match.end())
        if not match or not (dice := terms.dice(match["rolled"] or match["dice"])):
            return True
        unsaved = match.start() < save_at
        held, name = (self.repeat, "damage") if repeated else (self.fields, "damage")
        name = "damage_first" if unsaved else name
        timed = re.search(r"\b(?:each|every|per)\b(?! creature| target)", sentence.left)
        foreign = match["type"] != self.fields.get("damage_type", "poison")
        only = not unsaved and not {"damage", "damage_first"} & self.fields.keys()
        if name in held or timed or (repeated and "fail" not in outcomes) or (foreign and not only):
            return False
        held[name] = dice
        self.fields |= {"damage_type": match["type"]} if foreign else {}
        sentence.left = sentence.left.replace(match[0], " ", 1)
        return True

    def _conditions(self, sentence: _Sentence) -> bool:
        if re.search(r"\bby [0-9]", sentence.left):  # only on a bad failure
            return False
        states = [self.reading.conditions.named(name) for name in sentence.take_all(_STATES)]
        self.conditions += [state.id for state in states if state]
        lasts = sentence.take(rf"for (?:the next )?({TIME})") if states else None
        time = terms.time(lasts[1]) if lasts else None
        return not lasts or bool(time and self.fields.setdefault("lasts", time) == time)

    def finished(self) -> Json:
        fields, conditions = self.fields, list(dict.fromkeys(self.conditions))
        if "dc" not in fields and "damage_first" in fields:
            fields["damage"] = fields.pop("damage_first")
        if "damage" not in fields or "dc" not in fields:
            fields.pop("half", None)
        if not (conditions or self.repeat or {"damage", "damage_first"} & fields.keys()):
            raise NoEntry("It has no damage or condition that can be read.")
        sleep = None
        if self.sleep is not None and self.margin:
            sleep = {"margin": self.margin, **self.sleep}
        elif self.sleep is not None and "unconscious" in conditions:
            conditions.remove("unconscious")
            sleep = self.sleep
        else:
            left = set(self.reading.unread)
            for text in dict.fromkeys(self.of_sleep):
                if text not in left:
                    self.reading.leave(text)
        if conditions and not self.repeat and "lasts" not in fields:
            self.reading.remark("No duration was read, so it lasts until it is cured.")
        return present(
            vectors=self.vectors,
            **fields,
            conditions=conditions,
            sleep=sleep,
            repeat=self.repeat or None,
        )
