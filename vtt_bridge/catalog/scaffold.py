"""A new pack's first files, and the schemas that give an author's editor completion."""

import json
from collections.abc import Iterator
from pathlib import Path

from vtt_bridge.catalog.ids import slug
from vtt_bridge.catalog.sources import rule_sets
from vtt_bridge.errors import Json, Problem
from vtt_bridge.validation import entry_schema, schema

TEMPLATE = Path(__file__).with_name("template")
SHARED = ("common", "condition", "entry", "scenario", "token", "treatment")


def new_pack(folder: Path) -> None:
    if any(folder.glob("[!.]*")):
        raise Problem(f"{folder} already has files in it. Name a new or an empty folder.")
    # The examples' ids hold the folder's name, so that two new packs don't clash.
    prefix = slug(folder.resolve().name) or "new"
    for file in TEMPLATE.rglob("*.yaml"):
        text = file.read_text(encoding="utf-8").replace("PACK", prefix)
        _write(folder / file.relative_to(TEMPLATE), text)
    write_schemas(folder)


def write_schemas(folder: Path) -> None:
    """Copies, so that completion works offline and wherever the pack is moved."""
    for name, content in _schemas():
        _write(folder / ".schemas" / name, json.dumps(content, indent=2) + "\n")


def _write(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise Problem(f"Can't write {path}: {error.strerror}.") from None


def _schemas() -> Iterator[tuple[str, Json]]:
    for name in SHARED:
        yield f"{name}.json", schema(f"{name}.json").content
    choices = []
    for rules in rule_sets().values():
        path, content = f"entries/{rules.id}.json", entry_schema(rules.id, rules.schema).content
        yield path, content
        fields = dict.fromkeys(schema("entry.json").content["properties"], "entry.json")
        fields |= dict.fromkeys(content.get("properties", ()), path)
        # An entry that extends another may leave out any field, or remove it.
        partial = {
            "properties": {
                name: {"anyOf": [{"$ref": f"{file}#/properties/{name}"}, {"type": "null"}]}
                for name, file in fields.items()
            },
            "additionalProperties": False,
        }
        choices.append(
            {
                "if": {"required": ["id"], "properties": {"id": {"pattern": f"^{rules.id}/"}}},
                "then": {"if": {"required": ["extends"]}, "then": partial, "else": {"$ref": path}},
            }
        )
    whole = schema("catalog.json").content
    entry = {"if": {"required": ["extends"]}, "else": {"$ref": "entry.json"}, "allOf": choices}
    entries = {"type": "array", "items": {"type": "object", "required": ["id"], **entry}}
    yield "catalog.json", whole | {"properties": whole["properties"] | {"entries": entries}}
