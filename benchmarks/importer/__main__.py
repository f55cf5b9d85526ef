"""uv run python -m benchmarks.importer BLOCKS.jsonl

Each line of the file is {"name": ..., "html": ...}. docs/import.md says what the scores mean.
"""

import json
import subprocess
import sys
import time
import zlib
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Annotated, Any

import typer

from benchmarks.importer.forms import FORMS
from benchmarks.importer.reference import Answer, Stage, answer

Entry = dict[str, Any]


def held_out(name: str) -> bool:
    """A third of the blocks, which the grammar was not written from."""
    return zlib.crc32(name.encode()) % 3 == 0


def stage_of(data: Entry) -> Stage:
    damage = [(d["dice"], d["type"], d.get("persistent", False)) for d in data.get("damage", ())]
    return Stage(sorted(damage), sorted(data.get("conditions", ())), data.get("duration"))


def framed(entry: Entry | None, right: Answer) -> bool:
    """It has the block's save, DC, onset, maximum duration and number of stages."""
    if not entry or len(entry.get("stages", ())) != len(right.stages):
        return False
    names = {*right.fields, "onset", "max_duration"}
    return all(({"save": "fortitude"} | entry).get(n) == right.fields.get(n) for n in names)


def exact(entry: Entry | None, right: Answer) -> bool:
    stages = entry["stages"] if entry and framed(entry, right) else []
    plain = not any("notes" in stage or "timed" in stage for stage in stages)
    return plain and list(map(stage_of, stages)) == right.stages


def usable(entry: Entry | None, right: Answer) -> bool:
    """Each duration is right, and each effect is either played or in its stage's notes."""
    if not entry or not framed(entry, right) or "No DC is given" in str(entry.get("notes")):
        return False
    for data, expected in zip(entry["stages"], right.stages, strict=True):
        read, notes = stage_of(data), " ".join(data.get("notes", ())).lower().replace("-", "")
        timed = [item["condition"] for item in data.get("timed", ())]
        missing = [d[0] for d in expected.damage if d not in read.damage]
        missing += [c for c in expected.conditions if c not in read.conditions + timed]
        if any(text.replace(":", " ").replace("-", "") not in notes for text in missing):
            return False
        if expected.duration and read.duration != expected.duration:
            return False
    return True


def imported(blocks: list[Entry], form: str, runs: int) -> tuple[list[Entry | None], float]:
    """By the real command, whose median time includes starting Python."""
    with TemporaryDirectory() as folder:
        files = [f"{number}.txt" for number in range(len(blocks))]
        for file, block in zip(files, blocks, strict=True):
            Path(folder, file).write_bytes(FORMS[form](block["html"]).encode())
        command = [sys.executable, "-m", "vtt_bridge", "catalog", "import", "--json", *files]
        times = []
        for _ in range(runs):
            start = time.perf_counter()
            done = subprocess.run(command, cwd=folder, capture_output=True, check=True)
            times.append(time.perf_counter() - start)
    return [json.loads(line)["entry"] for line in done.stdout.splitlines()], median(times)


def share(marks: list[bool]) -> str:
    return f"{sum(marks)} of {len(marks)} ({sum(marks) / (len(marks) or 1):.1%})"


def main(
    path: Annotated[Path, typer.Argument(exists=True, dir_okay=False)],
    misses: Annotated[bool, typer.Option(help="Name the blocks that fall short.")] = False,
    runs: Annotated[int, typer.Option(min=1, help="How often to time each form.")] = 5,
) -> None:
    blocks = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    answers = [answer(block["html"]) for block in blocks]
    print("| Form | Exact | Exact, held out | Usable | Usable, held out | Time |")
    print("|---|---|---|---|---|---|")
    for form in FORMS:
        entries, seconds = imported(blocks, form, runs)
        cells = []
        for score in (exact, usable):
            marks = [
                (block["name"], score(entry, right))
                for block, entry, right in zip(blocks, entries, answers, strict=True)
                if right.simple or score is usable
            ]
            cells.append(share([mark for _, mark in marks]))
            cells.append(share([mark for name, mark in marks if held_out(name)]))
            if misses:
                names = ", ".join(name for name, mark in marks if not mark)
                print(f"{form}, not {score.__name__}: {names}", file=sys.stderr)
        print(f"| {form} | {' | '.join(cells)} | {seconds:.2f} s |")


typer.run(main)
