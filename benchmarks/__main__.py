"""uv run --group benchmarks python -m benchmarks [PART]..."""

import argparse
import importlib
import os

import uvloop

PARTS = (
    "commands",
    "skips",
    "campaign",
    "convention",
    "startup",
    "everything",
    "authoring",
    "forecasts",
    "browser",
)

# Start-up is timed as users have it, with Python's compiled files kept.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

parser = argparse.ArgumentParser(description="Time vtt-bridge beside its baselines.")
parser.add_argument("parts", nargs="*", metavar="PART", help=f"Default: {', '.join(PARTS)}.")
parts = parser.parse_args().parts or PARTS
if unknown := set(parts) - set(PARTS):
    parser.error(f"There is no part {', '.join(unknown)}.")
for part in parts:
    module = importlib.import_module(f"benchmarks.{part}")
    print(module.__doc__)
    uvloop.run(module.run())
