"""What is known of one table. All of it is stored, so a change here is a change of format."""

from dataclasses import dataclass, field
from typing import Any

from vtt_bridge.errors import Json
from vtt_bridge.rules.catalog import Catalog
from vtt_bridge.rules.entry import Entry
from vtt_bridge.rules.health import Span
from vtt_bridge.rules.saves import Outcome
from vtt_bridge.rules.state import Body, Number, Position, Stored, Token

# A viewer is a player's user name, or this for every GM. No user name is empty.
GM = ""


class Cloud(Stored):
    entry: str
    version: str
    position: Position | None  # With none it is a region of the host's, and sheets say who is in.
    radius: Number
    ends: int | None = None
    armed: bool = True
    secret: bool = False


class Combat(Stored):
    order: list[str]
    turn: str
    round: int = 1
    # The rest is for a fight that follows a host's tracker.
    id: str = ""
    round_began: int = 0
    had_turn: list[str] = []  # in this round


class Approval(Stored):
    """A player's command, which waits because it uses a restricted poison."""

    user: str
    event: str
    fields: Json
    names: dict[str, str]  # of the entry and the tokens, as they were when the player asked
    giver: str = ""  # the token whose dose or spell it is


class Scene(Stored):
    """The table's own side of the game, which undo restores."""

    time: int = 0
    cases_begun: int = 0
    settings: Json = {}  # only those that the GM has set
    clouds: dict[str, Cloud] = {}
    combat: Combat | None = None
    approvals: dict[str, Approval] = {}


class World(Stored):
    """The host's world that a table is paired with."""

    id: str
    epoch: int  # the world's time at our time 0
    start_hour: float
    round: int | None = None
    players: list[str] = []  # those whom the GM's connection relays

    @property
    def settings(self) -> Json:
        """Those that the world decides."""
        return {"start_hour": self.start_hour} | ({"round": self.round} if self.round else {})


class Header(Stored):
    name: str
    secret: bytes
    scene: Scene
    sample: bool = False
    players: list[str] = []  # those who hold a key
    seqs: dict[str, int] = {}  # by viewer
    logged: int = 0  # how many commands the log holds
    undoable: int = 0  # the number in the log of the command that an undo would take back
    world: World | None = None

    def settings(self, catalog: Catalog) -> Json:
        return catalog.defaults | self.scene.settings | (self.world.settings if self.world else {})

    @property
    def all_players(self) -> list[str]:
        return list(dict.fromkeys((*self.players, *(self.world.players if self.world else ()))))


@dataclass(slots=True)
class Table:
    """Once committed, a table is never changed. The next command makes another."""

    id: str
    header: Header
    tokens: dict[str, Token] = field(default_factory=dict)
    versions: dict[str, Entry] = field(default_factory=dict)
    looks: dict[str, Any] = field(default_factory=dict)  # a cache, kept by `looks.py`


class Amendment(Stored):
    """A change that the GM made to one roll of a command."""

    token: str
    roll: int  # which of that token's rolls, from 1
    rerolls: int = 0
    faces: list[int] | None = None
    outcome: Outcome | None = None


class Recipe(Stored):
    """How to do a command again, to amend one of its rolls or to go back into its middle."""

    event: str
    viewer: str
    fields: Json
    amendments: list[Amendment] = []


class Undo(Stored):
    """What it takes to reverse one command."""

    scene: Scene
    recipe: Recipe | None = None
    earlier: int = 0  # what is `undoable` after this one
    bodies: dict[str, Body] = {}
    health: dict[str, Span] = {}
    removed: list[Token] = []
    seqs: dict[str, list[int]] = {}  # by viewer: the updates that told of it
