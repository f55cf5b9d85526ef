"""One table: its state, the draft that a command changes, its clock and its news. No I/O."""
