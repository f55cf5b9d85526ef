"""One SQLite file that holds every table: its present state, its log and its keys."""
