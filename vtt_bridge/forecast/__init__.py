"""Odds, found by running the game's own rules on a copy of a token. See docs/forecast.md.

Nothing here knows any rule set, or reads a table's secret.
"""
