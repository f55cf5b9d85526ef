"""A table while one command changes it. To refuse the command, drop the draft."""

from collections.abc import Callable, Generator
from typing import Any, TypeVar

from msgspec import Struct, msgpack, structs

from vtt_bridge.rules import health
from vtt_bridge.rules.catalog import Catalog
from vtt_bridge.rules.dice import Dice
from vtt_bridge.rules.events import About, Event
from vtt_bridge.rules.state import Body, Ledger, Sheet, Token
from vtt_bridge.rules.time import DAY, next_hour
from vtt_bridge.rules.victim import Game, Victim
from vtt_bridge.table.news.digest import Digest
from vtt_bridge.table.state import GM, Recipe, Scene, Table, Undo

S = TypeVar("S", bound=Struct)


def copied(value: S) -> S:
    return msgpack.decode(msgpack.encode(value), type=type(value))


def _copy(token: Token) -> Token:
    old = token.ledger  # Its changes are frozen, so they can be shared.
    ledger = structs.replace(old, pending=list(old.pending), corrections=dict(old.corrections))
    return Token(token.id, token.sheet, ledger, copied(token.body))


class Draft:
    def __init__(self, before: Table, catalog: Catalog, dice: list[int] | None) -> None:
        self.before = before
        self.catalog_before = catalog
        self._undo_to = before
        self.table = Table(
            before.id,
            copied(before.header),
            dict(before.tokens),
            dict(before.versions),
            before.looks,
        )
        scene = before.header.scene
        self.game = Game(
            catalog,
            before.header.settings(catalog),
            Dice(before.header.secret, dice),
            scene.time,
            scene.cases_begun,
            self.table.versions,
        )
        self.touched: dict[str, Victim] = {}
        self.digest: Digest | None = None  # set if many events are to be summarised
        self.recipe: Recipe | None = None  # set if the command can be undone
        self.undoable_from: int | None = None  # the first such event, if only a part can be
        # By viewer, the updates that this command took back. None if it undid no command.
        self.undone: dict[str, list[int]] | None = None
        self.rewound = False  # The GM went back to a point in the log.
        self.told_before: dict[str, bytes] = {}  # by viewer, if it is being done again
        self.needs_approval: tuple[str, dict[str, str]] | None = None  # its giver, and names
        self.done: Callable[[], float] = lambda: 0  # how much of a long skip has been taken
        self.invited: str | None = None
        self.revoked: str | None = None

    @property
    def scene(self) -> Scene:
        return self.table.header.scene

    @property
    def viewers(self) -> list[str]:
        return [GM, *self.table.header.all_players]

    def victim(self, token_id: str) -> Victim:
        """The token, copied on first use so that it can be changed."""
        if token_id not in self.touched:
            self.put(self.table.tokens[token_id])
        return self.touched[token_id]

    def put(self, token: Token) -> Victim:
        token = _copy(token)
        self.table.tokens[token.id] = token
        self.touched[token.id] = victim = Victim(self.game, token)
        return victim

    def create(self, token_id: str) -> Victim:
        return self.put(Token(token_id, Sheet(token_id), Ledger(), Body()))

    def use(self, catalog: Catalog) -> None:
        """Change the table's catalog, and with it the views of the tokens that draw on it."""
        terms_changed = catalog.conditions != self.game.catalog.conditions
        self.game.catalog = catalog
        for token in self.before.tokens.values() if catalog is not self.catalog_before else ():
            if terms_changed or token.body.doses:
                self.victim(token.id)

    def apply_settings(self) -> None:
        """Call when they have changed. What waits for an hour of the day keeps to that hour."""
        self.game.settings = settings = self.table.header.settings(self.game.catalog)
        for token in list(self.table.tokens.values()):
            for index, case in enumerate(token.body.cases):
                for name, timer in case.timers.items():
                    if timer.hour is None:
                        continue
                    due = next_hour(timer.hour, self.game.now, settings)
                    if (due - timer.due) % DAY:
                        self.victim(token.id).token.body.cases[index].timers[name].due = due

    def report(self, kind: str, only_for: tuple[str, ...] | None = None, **facts: Any) -> Event:
        """Log something about the whole table. `only_for` keeps it from all other players."""
        about = About(hidden=only_for == (), shown=False, revealed=only_for or ())
        self.game.events.append(event := Event(kind, self.game.now, about, facts))
        return event

    def restore(self, undo: Undo) -> None:
        """Put back what the server owns, and send changes that reverse the damage."""
        self.take_back(undo)
        self.settle()

    def take_back(self, undo: Undo) -> None:
        """One of a run of undos, which `settle` must follow."""
        self.undone = self.undone or {}
        for viewer, seqs in undo.seqs.items():
            self.undone.setdefault(viewer, []).extend(seqs)
        self.table.header.undoable = undo.earlier
        self.table.header.scene = scene = copied(undo.scene)
        self.game.now, self.game.cases_begun = scene.time, scene.cases_begun
        for token in undo.removed:
            # If the host has synced it again since, that sheet stands.
            self.put(structs.replace(self.table.tokens.get(token.id, token), body=token.body))
        for token_id, body in undo.bodies.items():
            self.victim(token_id).token.body = copied(body)
        for token_id, span in undo.health.items():
            health.reverse(self.victim(token_id).token.ledger, span)

    def settle(self) -> None:
        self.apply_settings()
        for victim in self.touched.values():
            victim.refresh()
            victim.announced = victim.conditions
        # Whatever this command goes on to do is undone back to here.
        tokens = self.before.tokens | {name: _copy(v.token) for name, v in self.touched.items()}
        self._undo_to = Table(self.table.id, copied(self.table.header), tokens)

    def finish(self) -> Generator[None, None, Undo]:
        """Close the draft, and return what would reverse it."""
        self.game.dice.check_all_used()
        self.scene.time, self.scene.cases_begun = self.game.now, self.game.cases_begun
        undo = Undo(self._undo_to.header.scene, self.recipe)
        for count, (token_id, victim) in enumerate(self.touched.items(), 1):
            if count % 20 == 0:
                yield
            old, new = self._undo_to.tokens.get(token_id), victim.token
            if token_id not in self.table.tokens:
                undo.removed.append(new)
                continue
            if new == old and old is self.before.tokens.get(token_id):
                self.table.tokens[token_id] = old  # Its cached views still hold.
                continue
            old_body = old.body if old else Body()
            if new.body != old_body:
                undo.bodies[token_id] = old_body
            if span := health.span_after(new.ledger, old.ledger.last if old else 0):
                undo.health[token_id] = span
            health.merge_changes(new.ledger)
        return undo
