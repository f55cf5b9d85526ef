"""Reads catalog folders into a `rules.catalog.Catalog`."""
