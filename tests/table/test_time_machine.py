"""Time can be trusted, in any game that the five rule sets can play.

Two tables get the same commands. One takes each skip whole. The other takes it in parts, and is
restarted and made to undo and redo. They must never differ.
"""

import itertools
import random
import re

import msgspec
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tests.game import Game, built_in
from tests.moves import TOKENS, Moves
from vtt_bridge.commands import COMMANDS
from vtt_bridge.store import tables

UNDOABLE = sorted(
    event
    for event, command in COMMANDS.items()
    if command.undoable and event not in ("clock.advance", "history.amend")
)
seeds = st.integers(0, 2**32)
gaps = st.lists(st.sampled_from([1, 5, 6, 59, 600, 3600, 86_400, 500_000]), min_size=2, max_size=4)


def stored(game):
    return tables.load(game.db, game.table, built_in())


def state(game):
    """All that is stored, apart from the log and the numbered changes, which only count up."""
    table = stored(game)
    tokens = {t.id: [t.sheet, t.body, t.ledger.health] for t in table.tokens.values()}
    return msgspec.to_builtins([table.header.scene, tokens])


def without_ids(value):
    """What a command makes gets its id from the command's."""
    return re.sub(
        rb'[0-9a-f]{16}|"m\d+"', b"", msgspec.json.encode([value[0], sorted(value[1].items())])
    )


class TimeMachine(RuleBasedStateMachine):
    @initialize(seed=seeds)
    def start(self, seed):
        self.games = self.whole, self.split = [
            Game(*TOKENS, secret=b"%d" % seed, players=["pat", "sam"]) for _ in range(2)
        ]
        self.ids = (f"m{number}" for number in itertools.count())
        self.marks = []  # points to go back to: each table's next seq, and the state
        self.afflict(seed, 8)

    def both(self, event, viewer="", **fields):
        fields["id"] = next(self.ids)
        one, other = (game.send(event, viewer, **fields) for game in self.games)
        assert one.get("error") == other.get("error")
        return one["ok"]

    def mark(self):
        self.marks.append(([game.snapshot()["seq"] + 1 for game in self.games], state(self.whole)))

    def play(self, event, viewer, fields):
        """Do it, undo it and do it again. True if it was accepted."""
        self.mark()
        depth = stored(self.whole).header.undoable
        if not self.both(event, viewer, **fields) or stored(self.whole).header.undoable == depth:
            self.marks.pop()
            return False
        after, rolls = state(self.whole), self.whole.events("save")
        self.split.restart()
        assert self.both("history.undo")
        assert state(self.whole) == self.marks[-1][1]
        assert self.both(event, viewer, **fields)
        assert without_ids(state(self.whole)) == without_ids(after)
        assert self.whole.events("save") == rolls
        return True

    @rule(seed=seeds, count=st.just(3))
    def afflict(self, seed, count):
        moves = Moves(rng := random.Random(seed))
        for _ in range(count):
            token, entry = rng.choice(TOKENS)["id"], rng.choice(rng.choice(moves.entries))
            amount = {a.id: 5 for a in built_in().entries[entry].amounts if a.default is None}
            fields = {"token": token, "affliction": entry} | ({"amount": amount} if amount else {})
            self.both("dose.give", token=token, affliction=entry)
            if self.play("affliction.expose", "", fields):
                self.both("history.amend", outcome="failure")

    @rule(seed=seeds)
    def act(self, seed):
        moves = Moves(rng := random.Random(seed))
        for _ in range(12):
            event = rng.choice(UNDOABLE)
            viewer = rng.choice(["", "pat"]) if COMMANDS[event].players else ""
            fields = moves.command(event, self.whole.snapshot(viewer))
            if self.play(event, viewer, fields) and rng.random() < 0.3:
                self.both("history.amend")

    @rule(turns=st.integers(1, 6), end=st.booleans())
    def fight(self, turns, end):
        self.play("combat.start", "", {"tokens": sorted(stored(self.whole).tokens)[:3]})
        for event in ["combat.turn"] * turns + ["combat.end"] * end:
            self.play(event, "", {})

    @rule(seed=seeds, event=st.sampled_from(["token.sync", "token.move"]))
    def edit(self, seed, event):
        fields = Moves(random.Random(seed)).command(event, self.whole.snapshot())
        for token in fields.get("tokens", ()):  # The tables number their changes differently.
            for counted in token.keys() & {"applied", "taken"}:
                del token[counted]
        self.both(event, **fields)
        self.marks.clear()  # Undo leaves the sheets as they are.

    @rule(gaps=gaps, rests=st.booleans())
    def skip(self, gaps, rests):
        self.mark()
        self.whole.advance(sum(gaps), rests=rests)
        for gap in gaps:
            self.split.advance(gap, rests=rests)
            self.split.restart()

    @rule(gaps=gaps, rests=st.booleans())
    def go_back_into_a_skip(self, gaps, rests):
        self.mark()
        start = self.whole.snapshot()["time"]
        seq = self.whole.advance(sum(gaps), rests=rests)["seq"]
        self.whole.advance(60)
        self.whole.do("history.rewind", seq=seq, before=start + gaps[0] + 1)
        self.split.advance(gaps[0], rests=rests)

    @precondition(lambda self: self.marks)
    @rule(back=st.integers(1, 6))
    def go_back(self, back):
        (seqs, then), *_ = self.marks[-back:]
        del self.marks[-back:]
        for game, seq in zip(self.games, seqs, strict=True):
            game.do("history.rewind", seq=seq)
        assert state(self.whole) == then

    @invariant()
    def the_tables_agree(self):
        assert state(self.split) == state(self.whole)
        views = [
            {token["id"]: token | {"changes": None} for token in game.snapshot()["tokens"]}
            for game in self.games
        ]
        assert views[0] == views[1]


TestTime = TimeMachine.TestCase
TestTime.settings = settings(
    max_examples=settings.default.max_examples // 5,
    stateful_step_count=10,
    phases=[Phase.generate],  # A seed does not shrink to anything simpler.
)
