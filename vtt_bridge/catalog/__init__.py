"""Turns packs into a `rules.catalog.Catalog`: the server's from files, and a table's own on top."""
