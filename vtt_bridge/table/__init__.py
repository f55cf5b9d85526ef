"""One table: its tokens, clock and commands, and what each viewer may see. No I/O.

A command changes a `Draft`. `updates.tell` then turns the draft into each viewer's news.
"""
