"""Any game, played with and without secrets that show no symptom, looks the same to the players."""

import random
from functools import cache

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.game import Game
from tests.moves import EVENTS, TOKENS, Moves, entries_by_rule_set
from vtt_bridge.commands import COMMANDS

PLAYERS = ("pat", "sam")
LURKER = TOKENS[0] | {"id": "anb", "name": "Lurker", "hidden": True, "traits": ["armoured"]}
# The GM's other commands name points in the GM's own log, or stop the clock at a secret save.
IN_THE_OPEN = [
    event
    for event, command in COMMANDS.items()
    if (command.undoable or event == "token.move")
    and event.split(".")[0] not in ("history", "clock")
]


@cache
def quiet_entries():
    """Those that do nothing in their first 20 hours."""

    def quiet(entry, outcome):
        game = Game(TOKENS[0], secret=outcome.encode())
        if not game.send("affliction.expose", token="ana", affliction=entry)["ok"]:
            return False
        game.send("history.amend", outcome=outcome)
        game.advance("20 hours")
        view = game.view("ana")
        return view["afflictions"] and not any(case["shown"] for case in view["afflictions"])

    # By the rules of `virulence`, first aid identifies a poison before it has done anything.
    entries = [e for each in entries_by_rule_set() for e in each if not e.startswith("virulence/")]
    return [e for e in entries if quiet(e, "failure") and quiet(e, "critical-failure")]


class TwoGames:
    def __init__(self, seed):
        self.rng, self.count = random.Random(seed), 0
        self.games = self.secretive, self.plain = [
            Game(*TOKENS, secret=b"%d" % seed, players=PLAYERS) for _ in range(2)
        ]
        self.secrets = self.rng.sample(quiet_entries(), 3)
        entries = [[e for e in each if e not in self.secrets] for each in entries_by_rule_set()]
        self.moves = Moves(self.rng, entries=entries)
        self.secretive.sync(LURKER)
        self.secretive.do("entry.save", text="id: recovery/plot\nextends: recovery/ricin\nname: P")

    def both(self, event, viewer="", **fields):
        self.count += 1
        replies = [game.send(event, viewer, id=f"b{self.count}", **fields) for game in self.games]
        if viewer:
            one, other = (reply | {"table_id": None} for reply in replies)
            assert one == other, (event, fields)
        return replies

    def keep_a_secret(self):
        rng, send = self.rng, self.secretive.send
        token, quiet = rng.choice(TOKENS)["id"], rng.choice(self.secrets)
        any_entry = rng.choice(rng.choice(self.moves.entries))
        gas = {"affliction": "recovery/phosgene", "position": {"x": 1, "y": 1}, "radius": 3}
        event, fields = rng.choice(
            [
                ("affliction.expose", {"token": token, "affliction": quiet, "secret": True}),
                ("affliction.expose", {"token": token, "affliction": quiet, "secret": True}),
                ("affliction.expose", {"token": LURKER["id"], "affliction": any_entry}),
                ("weapon.coat", {"token": token, "weapon": "dagger", "affliction": quiet}),
                ("cloud.place", gas | {"armed": False}),
                ("cloud.place", gas | {"affliction": quiet, "secret": True}),
            ]
        )
        if event == "weapon.coat":  # A secret coating would be seen to replace a known one.
            if token not in (seen := {t["id"]: t for t in self.plain.snapshot()["tokens"]}):
                return
            if any("coating" in weapon for weapon in seen[token]["weapons"]):
                return
            fields |= {"secret": True, "natural": True}
        if send(event, **fields)["ok"] and rng.random() < 0.5:
            send(*rng.choice([["history.undo"], ["history.amend"]]))

    def gm_acts(self):
        event = self.rng.choice([*IN_THE_OPEN, *["dose.give", "affliction.expose"] * 4])
        fields = self.moves.command(event, self.plain.snapshot())
        fields.pop("case", None)  # The GM's numbers count the secret cases too.
        if "start_hour" in fields.get("settings", ()):  # Midnight would bring out a symptom.
            return
        self.count += 1
        # Only what makes sense without the secrets is done, and it may be taken back.
        before = [game.snapshot()["seq"] for game in self.games]
        if self.plain.send(event, id=f"b{self.count}", **fields)["ok"]:
            self.secretive.do(event, id=f"b{self.count}", **fields)
            if self.rng.random() < 0.2:
                for game, seq in zip(self.games, before, strict=True):
                    game.send("history.rewind", seq=seq + 1)

    def player_acts(self):
        user = self.rng.choice(PLAYERS)
        event = self.rng.choice([*EVENTS, *[e for e, c in COMMANDS.items() if c.players] * 3])
        fields = self.moves.command(event, self.plain.snapshot(user))
        if self.rng.random() < 0.3:  # They guess at a secret.
            guesses = {"token": LURKER["id"], "target": LURKER["id"], "by": LURKER["id"]}
            guesses["affliction"] = self.rng.choice([*self.secrets, "recovery/plot"])
            if names := sorted(guesses.keys() & fields.keys()):
                name = self.rng.choice(names)
                fields[name] = guesses[name]
        self.both(event, user, **fields)

    def time_passes(self):
        self.both("clock.advance", by=self.rng.choice([6, 60, 1200]))

    def compare(self):
        for user in PLAYERS:
            assert self.secretive.received[user] == self.plain.received[user]
            for event in ("table.snapshot", "catalog.list"):
                self.both(event, user)
            for entry in self.both("history.list", user, limit=200)[0]["entries"]:
                for token in (*TOKENS, LURKER):
                    self.both("history.events", user, seq=entry["seq"], token=token["id"])


@settings(max_examples=settings.default.max_examples // 4, phases=[Phase.generate])
@given(st.integers(0, 2**32))
def test_a_player_cannot_tell_the_games_apart(seed):
    two = TwoGames(seed)
    steps = [two.keep_a_secret, two.time_passes, *[two.gm_acts, two.player_acts] * 3]
    for _ in range(120):
        two.rng.choice(steps)()
    two.compare()
    assert two.secretive.received[""] != two.plain.received[""]
