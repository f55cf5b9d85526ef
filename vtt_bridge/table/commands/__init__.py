"""Every event of the protocol. Each has a schema of the same name in schemas/commands/."""

# Importing a module registers its events.
from . import afflictions, clock, history, items, setup, tokens, weapons  # noqa: F401
from .registry import COMMANDS, QUERIES

__all__ = ["COMMANDS", "QUERIES"]
