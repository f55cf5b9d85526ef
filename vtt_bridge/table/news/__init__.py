"""What each viewer is told of a table. All of it passes through `secrecy.py`."""
