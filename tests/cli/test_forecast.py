import json
import re

import pytest

from tests.harness import ROOT, run

VENOM = ("forecast", "recovery/rattlesnake", "--health", 12)
STATS = ("--stat", "stamina=2", "--stat", " Resolve = +2")


def test_json_has_unrounded_fractions_at_the_top():
    found = json.loads(run(*VENOM, *STATS, "--json").stdout)
    # Two rolls to make 5 successes, since the third bite of 4 is the last.
    each = [0 if face < 10 else face - 9 for face in range(1, 21)]
    down = sum(first + second < 5 for first in each for second in each) / 400
    shares = [found[share] for share in ("resisted", "recovered", "down")]
    assert shares == pytest.approx([0.55, 0.45 * (1 - down), 0.45 * down], abs=1e-12)

    pool = json.loads(run(*VENOM, *STATS, "--setting", "recovery.pool=true", "--json").stdout)
    assert pool["resisted"] == pytest.approx(1 - 0.65**4, abs=1e-12)


def test_the_table_has_a_row_for_each_treatment():
    stats = ("--stat", "fortitude=6", "--stat", "medicine=7")
    printed = run("forecast", "staged/cellar-crawler", *stats, "--health", 12).stdout
    lines = [" ".join(line.split()) for line in printed.splitlines()]
    assert "Untreated 50.0% 32.1% 17.9% 0.0% 3.5 2.5 rounds" in lines
    assert any(line.startswith("Treat Poison 50.0%") for line in lines)
    assert "These odds are exact." in lines
    assert "To try Counteract, give the helper's --stat spellcasting=N." in lines


def test_a_sampled_table_says_so():
    printed = run("forecast", "virulence/lead", "--stat", "constitution=3", "--health", 9).stdout
    assert "Untreated: sampled" in printed and "give or take" in printed


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("--stat", "stamna=2"), "--stat resolve=N. Did you mean 'stamina'?"),
        (("--stat", "stamina"), "Expected a name, = and a value"),
        (("--stat", "stamina=two"), "--stat stamina: Expected a whole number"),
        ((*STATS, "--health", 0), "--health: Expected more than 0"),
        ((*STATS, "--setting", "recovery.pol=true"), "Did you mean 'recovery.pool'?"),
    ],
)
def test_faults_are_named(arguments, words):
    done = run(*VENOM, *arguments)
    assert (done.returncode, done.stdout) == (1, "") and words in done.stderr


def test_a_plain_number_is_a_hazards_first_amount():
    found = run("forecast", "symptom/falling", "--amount", 3, "--health", 9, "--json").stdout
    assert json.loads(found)["damage"] == 6


def test_the_manuals_example_prints_what_it_shows():
    page = (ROOT / "docs/forecast.md").read_text(encoding="utf-8")
    ((command, promised),) = re.findall(
        r"```console\n\$ vtt-bridge (.*?)\n(.*?)```", page, re.DOTALL
    )
    assert run(*command.split()).stdout == promised
