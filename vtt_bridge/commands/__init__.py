"""Every event of the protocol. Each has a schema of the same name in schemas/commands/."""

# Importing a module registers its events.
from . import (  # noqa: F401
    afflictions,
    amend,
    approvals,
    baits,
    clock,
    clouds,
    combat,
    delivery,
    forecasts,
    history,
    host,
    items,
    packs,
    players,
    rewind,
    setup,
    tokens,
    treatment,
    weapons,
)
from .registry import COMMANDS, QUERIES

__all__ = ["COMMANDS", "QUERIES"]
