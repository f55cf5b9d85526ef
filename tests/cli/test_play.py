import pytest

from tests.harness import run

START = """\
name: One drink of bleach
tokens:
  - {id: ana, stats: {stamina: 2, resolve: 2}, health: {value: 9, max: 9}}
steps:
  - {do: affliction.expose, token: ana, affliction: recovery/bleach, dice: [2]}
"""


def expecting(text):
    return f"{{do: clock.advance, by: 6, expect: {{ana: {{{text}}}}}}}"


@pytest.mark.parametrize(
    ("step", "message"),
    [
        (expecting("health: 9"), "ana: expected health 9, but got 5"),
        (expecting("stats: {stamina: 3}"), 'but got {"stamina": 2}'),
        (expecting("conditions: [poisoned]"), 'but got ["poisoned:grave"]'),
        (expecting("has: [fever]"), "expected to have fever"),
        (expecting("lacks: [poisoned]"), "expected to lack poisoned"),
        (expecting("wounds: {light: 1}"), "but got {}"),
        (expecting("afflictions: {}"), 'but got {"recovery/bleach": {}}'),
        (expecting("afflictions: {recovery/bleach: {doses: 2}}"), '{"doses": 1}'),
        (expecting("afflictions: {recovery/bleach: {dose: 1}}"), '{"doses": 1}'),
        ("{do: clock.advance, by: 6, expct: {}}", "Did you mean 'expect'?"),
        ("{do: affliction.expose, token: ana, affliction: recovery/mine}", "with --catalog."),
        (expecting("helth: 5"), "Did you mean 'health'?"),
        ("{do: clock.advance, by: 6, expect: {anna: {}}}", "Did you mean 'ana'?"),
        ("{do: clock.advance, by: 6, refused: true}", "should have been refused"),
        ("{do: clock.advance, by: soon}", "was refused. by: Expected a number and a unit"),
        ("{do: clock.advnace, refused: true}", "Did you mean 'clock.advance'?"),
    ],
)
def test_a_wrong_expectation_fails_at_its_line(tmp_path, step, message):
    scenario = tmp_path / "case.yaml"
    scenario.write_text(f"{START}  - {step}\n")
    done = run("play", scenario)
    assert done.returncode == 1
    assert f"{scenario}:6: " in done.stdout
    assert message in done.stdout


def test_a_missing_file_fails_and_the_rest_still_run(tmp_path):
    (tmp_path / "good.yaml").write_text(START)
    done = run("play", tmp_path / "missing.yaml", tmp_path / "good.yaml")
    assert (done.returncode, done.stdout.splitlines()[-1]) == (1, "1 passed, 1 failed")


def test_a_folder_is_its_scenario_files_and_an_empty_one_fails(tmp_path):
    (tmp_path / "notes.md").write_text("Not a scenario.")
    done = run("play", tmp_path)
    assert (done.returncode, "no scenario file" in done.stderr) == (1, True)
    for name in ("one.yaml", "two.YML"):
        (tmp_path / name).write_text(START)
    assert run("play", tmp_path).stdout.endswith("2 passed, 0 failed\n")


def test_lacking_a_misspelt_condition_is_warned_of(tmp_path):
    (tmp_path / "case.yaml").write_text(f"{START}  - {expecting('lacks: [posioned]')}\n")
    done = run("play", tmp_path)
    assert done.returncode == 0
    assert "case.yaml:6: warning: There is no condition 'posioned'." in done.stdout


def test_a_pack_plays_its_own_scenarios(tmp_path):
    run("catalog", "new", tmp_path)
    assert run("play", tmp_path).stdout.endswith("1 passed, 0 failed\n")
    assert "Name it with --catalog" in run("play", tmp_path / "entries.yaml").stdout
