"""The server's packs, from files."""

import json
import re
from urllib.request import url2pathname

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator
from referencing import Registry, Resource

from tests.game import built_in
from tests.harness import ROOT, run
from vtt_bridge.catalog import build
from vtt_bridge.catalog.load import load_catalog
from vtt_bridge.catalog.scaffold import new_pack
from vtt_bridge.catalog.text import Text, tidied
from vtt_bridge.catalog.writing import as_yaml
from vtt_bridge.errors import Problem

SNAKE = "recovery/rattlesnake"
GLOW = {"id": "glow", "name": "Glow", "icon": "sparkles", "meaning": "Lit."}


def child(name, parent=SNAKE, /, **fields):
    return {"id": f"recovery/{name}", "extends": parent, **fields}


def patch(**fields):
    return child("rattlesnake", overrides=True, **fields)


@pytest.fixture
def load(tmp_path):
    """Each keyword is a file: its text, its data, or a list of entries."""

    def load(**files):
        for name, content in files.items():
            content = {"entries": content} if isinstance(content, list) else content
            text = content if isinstance(content, str) else as_yaml(content)
            (tmp_path / f"{name}.yaml").write_text(text, encoding="utf-8")
        return load_catalog([tmp_path])

    return load


@pytest.fixture
def faults(load, tmp_path):
    def faults(**files):
        with pytest.raises(Problem) as raised:
            load(**files)
        return (
            str(raised.value).replace("\\", "/").replace(f"{tmp_path.as_posix()}/", "").split("\n")
        )

    return faults


def test_an_entry_states_only_what_differs_from_its_parent(load):
    entries = load(
        a=[child("grandchild", "recovery/child", target=99, flavour=None)],
        b=[child("child", damage=7), child("gas", "recovery/nerve-agent", name="Gas")],
    ).entries
    expected = entries[SNAKE].data | {"id": "recovery/grandchild", "damage": 7, "target": 99}
    del expected["flavour"]
    assert entries["recovery/grandchild"].data == expected
    assert "aliases" in entries["recovery/nerve-agent"].data.keys() - entries["recovery/gas"].data


def test_an_override_wins_in_any_order_and_reaches_what_extends_it(load):
    catalog = load(
        a=[child("c", "recovery/b"), child("b", "recovery/b", overrides=True, target=77)],
        b={"entries": [child("b"), patch(damage=9)], "conditions": [GLOW]},
        a2={"conditions": [GLOW | {"name": "Shine", "overrides": True}]},
    )
    made = catalog.entries["recovery/c"].data
    assert (made["damage"], made["target"], catalog.conditions["glow"].name) == (9, 77, "Shine")


@pytest.mark.parametrize("entry", [child("x"), patch()])
def test_a_clash_names_both_files(faults, entry):
    (fault,) = faults(a=[entry], b=[entry])
    assert fault.startswith("b.yaml:")
    assert " at a.yaml:2." in fault


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ([child("x", "recovery/ratlesnake")], f"Did you mean '{SNAKE}'?"),
        ([child("x", "recovery/x")], "its own id"),
        ([child("x", [SNAKE])], "Expected the id of one entry"),
        ([{"id": "symptom/x", "extends": SNAKE}], "another rule set"),
        ([child("x", "recovery/y"), child("y", "recovery/x")], "x extends recovery/y extends"),
        ([child("ratlesnake", overrides=True)], f"to override. Did you mean '{SNAKE}'?"),
        ([child("x", overrides="yes")], "true or false"),
        ([child("x", vectors="injected")], "square brackets"),
        ([child("x", damge=None)], "Did you mean 'damage'?"),
        (["recovery/x"], "Expected an object"),
        ([child("x", conditions=[{"sick": "grave"}])], "Write it as 'sick:grave'."),
        ([child("x", conditions=["sick (grave)"])], "Did you mean 'sick:grave'?"),
        ([child("x", conditions=["enfeebled 1"])], "Did you mean 'enfeebled:1'?"),
        ([child("Bog Asp")], "Did you mean 'recovery/bog-asp'?"),
        ([child("x", recovery="12-14")], "Did you mean '12..14'?"),
        ([child("x", duration="1 day")], "Did you mean 'lasts'?"),
        ([child("x", special=None)], "Expected a list, but got nothing."),
        ([{"id": "asp", "name": "Asp", "kind": "venom"}], "begins with one of recovery/, srd5/"),
        ([{"id": "srd5/x", "extends": "srd5/malice", "repeat": True}], "the fields every, at"),
        ({"conditions": [GLOW | {"icon": "sparklez"}]}, "There is no icon 'sparklez'. Did you"),
        ({"conditions": [GLOW | {"at_zero": "stamna"}]}, "Did you mean 'stamina'?"),
        ({"conditions": [GLOW | {"penalises": ["all", "willl"]}]}, "Did you mean 'will'?"),
        ({"conditions": [GLOW | {"penalises": "will"}]}, "square brackets"),
        ({"conditions": [GLOW | {"difficulty": {"poisons": 2}}]}, "Did you mean 'poison'?"),
        ({"treatments": [{"id": "t", "name": "T", "meaning": "M", "grants": "a/b"}]}, "no entry"),
        (child("x"), "Expected 'entries:'"),
        ({"name": "Test", "steps": []}, "folder called 'scenarios'"),
        ("entries:\n\t- id: x", "not with tabs"),
        ("entries:\n  - name: Bane: the sequel", "colon in quotes"),
        ('// mine\n{\n  "entries": []\n}', "A comment begins with #."),
        ('{"entries": []\n "conditions": []}', "a comma between items"),
        ("```yaml\nentries: []\n```", "backticks"),
        ("entries:\n  - id:\N{NO-BREAK SPACE}a\n    name: A", "no-break space"),
        ([child("x", target="5")], "takes no quotes"),
        ("entries: []\n---\nentries: []", "one document"),
    ],
)
def test_what_a_schema_cannot_catch(faults, content, message):
    (fault,) = faults(a=content)
    assert fault.startswith("a.yaml:")
    assert message in fault


def test_one_entrys_faults_are_all_reported_and_cause_no_others(faults):
    bad = child("x", exposure="high", interval="0 hours", dries="soon", conditions=["a", "b"])
    found = faults(
        a={"entries": [bad, child("y", conditions=["glow"])], "conditions": [GLOW | {"icon": "?"}]}
    )
    assert [fault.split(": ")[1] for fault in found] == [
        *("exposure", "interval", "dries", "conditions", "conditions", "icon")
    ]


def test_hazards_cannot_expose_to_each_other_for_ever(faults):
    hazard = next(entry for entry in built_in().entries.values() if entry.references)
    other = hazard.references[0]
    back = json.loads(json.dumps(hazard.data).replace(other, hazard.id))
    (fault,) = faults(a=[back | {"id": other, "overrides": True}])
    assert "goes round in a circle" in fault


def test_a_hazard_cannot_expose_to_an_entry_that_is_not_there(faults):
    line = {"expose": "symptom/brun", "amount": 1}
    (fault,) = faults(a=[{"id": "symptom/x", "extends": "symptom/falling", "symptoms": [line]}])
    assert "There is no entry 'symptom/brun'" in fault


def with_a_misspelt_time(value):
    """Copies of it, one for each length of time that it holds."""
    if isinstance(value, str):
        if re.fullmatch(r"[\w +-]+ (second|round|minute|hour|day|week|month|year)s?", value):
            yield "3 huors"
    elif isinstance(value, list):
        for at, item in enumerate(value):
            yield from ([*value[:at], bad, *value[at + 1 :]] for bad in with_a_misspelt_time(item))
    elif isinstance(value, dict):
        for name, item in value.items():
            yield from (value | {name: bad} for bad in with_a_misspelt_time(item))


@pytest.mark.parametrize("rule_set", built_in().rule_sets)
def test_every_duration_is_checked_when_it_loads(faults, rule_set):
    entries = [e.data for e in built_in().entries.values() if e.id.startswith(f"{rule_set}/")]
    spoilt = [bad for data in entries for bad in with_a_misspelt_time(data)]
    found = faults(a=[data | {"id": f"{data['id']}-x{n}"} for n, data in enumerate(spoilt)])
    assert ["'huors' is not a unit of time" in fault for fault in found] == [True] * len(spoilt)


def test_the_search_for_further_faults_invents_none(faults):
    spoilt = [e.data | {"id": f"{e.id}-x", "zzz": 1} for e in built_in().entries.values()]
    assert [fault.split(": ")[1] for fault in faults(a=spoilt)] == ["zzz"] * len(spoilt)


def test_limits(faults, monkeypatch):
    many = [GLOW | {"id": f"glow-{n}", "meaning": "x" * 300} for n in range(600)]
    assert "must fit in" in faults(a={"conditions": many})[0]
    monkeypatch.setattr(build, "MAX_ENTRIES", len(built_in().entries) + 1)
    assert "can hold at most" in faults(a=[child("x"), child("y")])[0]


def test_a_pack_cannot_read_a_file_outside_it(tmp_path):
    (tmp_path / "private.json").write_text('{"password": 1}')
    (tmp_path / "pack").mkdir()
    (tmp_path / "pack/link.json").symlink_to(tmp_path / "private.json")
    with pytest.raises(Problem, match=r"outside the pack\.$"):
        load_catalog([tmp_path / "pack"])


def test_json_and_word_processor_text_read_like_yaml(load, tmp_path):
    entry = child("x", name="Asp 🐍 \\ud83d", conditions=["poisoned:grave"])
    clean = load(a=[entry]).entries["recovery/x"].data
    curly = as_yaml({"entries": [entry]}).replace("'poisoned:grave'", "“Poisoned:grave”")
    assert "“" in curly
    assert load(a=curly).entries["recovery/x"].data == clean
    (tmp_path / "b.JSON").write_text(json.dumps({"$schema": "x", "entries": [entry]}, indent="\t"))
    assert load(a="").entries["recovery/x"].data == clean


def test_a_name_may_be_a_number(load):
    text = f"entries: [{{id: recovery/x, extends: {SNAKE}, name: 1080, aliases: [007]}}]"
    data = load(a=text).entries["recovery/x"].data
    assert (data["name"], data["aliases"]) == ("1080", ["007"])


WORDS = st.sampled_from(["no", "TRUE", "~", "010", "+2", "1:30", "“a”", "a: b", "# c", "*d"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-999, 999) | WORDS | st.text(max_size=8),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["name", "on", "1"]), inner),
)


@given(st.lists(VALUES).map(tidied))
def test_what_is_exported_reads_back_the_same(data):
    assert Text(as_yaml(data).encode()).data == data


def test_two_new_packs_load_together_from_the_data_folder(tmp_path):
    for name in ("Fen Lore", "dunes"):
        new_pack(tmp_path / "packs" / name)
    listed = json.loads(run("catalog", "list", "king adder", "--data", tmp_path, "--json").stdout)
    assert len(listed) == 2
    with pytest.raises(Problem, match="already has files"):
        new_pack(tmp_path / "packs/dunes")


def test_checking_a_folder_with_no_pack_in_it_is_no_success(tmp_path):
    assert run("catalog", "check", tmp_path).returncode == 1


def test_a_new_packs_schema_lines_lead_to_schemas_that_fit(tmp_path):
    def retrieve(uri):
        path = tmp_path / url2pathname(uri.removeprefix("file://"))
        return Resource.from_contents(json.loads(path.read_bytes()))

    def validator(file):
        path = file.parent / file.read_text().splitlines()[0].partition("$schema=")[2]
        root = {"$ref": path.resolve().as_uri()}
        return Draft202012Validator(root, registry=Registry(retrieve=retrieve))

    new_pack(tmp_path)
    for file in tmp_path.rglob("*.yaml"):
        validator(file).validate(Text(file.read_bytes()).data)
    entries = validator(tmp_path / "entries.yaml")
    entries.validate(Text((ROOT / "catalogs/staged/samples.yaml").read_bytes()).data)
    assert entries.is_valid({"entries": [child("x", flavour=None)]})
    for wrong in (child("x", damge=1), child("x", target="far"), {"id": "recovery/x"}):
        assert not entries.is_valid({"entries": [wrong]})
