import json
import subprocess
import sys

from tests.harness import ROOT

HTML = (
    "<p><strong>Saving Throw</strong> @Check[fortitude|dc:19]</p>"
    "<p><strong>Stage 1</strong> @Damage[1d6[poison]] damage (1 round)</p>"
)


def test_the_manuals_scoring_command_counts_hits_and_misses(tmp_path):
    blocks = [{"name": "Newt", "html": HTML}, {"name": "Spell", "html": HTML.replace("|dc:19", "")}]
    (tmp_path / "blocks.jsonl").write_text("\n".join(map(json.dumps, blocks)))
    command = [sys.executable, "-m", "benchmarks.importer", tmp_path / "blocks.jsonl", "--runs=1"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    rows = [line.split(" | ") for line in done.stdout.splitlines()[2:]]
    assert [(row[1], row[3]) for row in rows] == [("2 of 2 (100.0%)", "1 of 2 (50.0%)")] * 3
