"""Random commands, made from schemas/ and from the names at a table.

It knows no command by name, so a new one is played as soon as it has a schema.
"""

import re
from functools import cache
from urllib.parse import urljoin

from tests.game import built_in
from vtt_bridge.commands import COMMANDS, QUERIES
from vtt_bridge.server.sample import TOKENS as SAMPLE
from vtt_bridge.validation import BASE, documents

EVENTS = sorted([*COMMANDS, *QUERIES])


def _token(name, x, health, **fields):
    """With the stats of every rule set."""
    sheet = {"id": name, "stats": SAMPLE[0]["stats"], "health": {"value": health, "max": health}}
    return sheet | {"position": {"x": x, "y": 1}, "weapons": [{"id": "dagger"}]} | fields


TOKENS = [
    _token("ana", 1, 60, owners=["pat"]),
    _token("bo", 2, 200, owners=["sam"], traits=["vampire"]),
    _token("cy", 3, 12),
    _token("dee", 5, 40, owners=["pat", "sam"]),
]
ODD_TEXT = ["<b>x</b>", "\0", "'; --", "🐍", " ", "__proto__", "1e9", "{a}", "%s", "../x", "9d9 h"]
PATTERNED = ["fire", "#aabbcc", "recovery/x", "sick:grave"]


@cache
def entries_by_rule_set():
    catalog = built_in()
    return [[e for e in catalog.entries if e.startswith(f"{name}/")] for name in catalog.rule_sets]


def _resolved(node, base):
    while "$ref" in node:
        base, _, pointer = urljoin(base, node["$ref"]).partition("#")
        rest, node = node, documents()[base]
        for step in pointer.split("/")[1:]:
            node = node[step]
        node = node | {key: value for key, value in rest.items() if key != "$ref"}
    return node, base


class Moves:
    """`wild` is the chance that a value is any that its schema allows, however senseless."""

    def __init__(self, rng, wild=0.0, entries=None):
        self.rng, self.wild = rng, wild
        self.entries = entries or entries_by_rule_set()

    def command(self, event, snapshot):
        """The fields of one event, besides `id`, for whoever has this snapshot."""
        self._words = self._vocabulary(snapshot)
        url = f"{BASE}commands/{event}.json"
        return self._object(documents()[url], url, leave_out={"id"})

    def _vocabulary(self, snapshot):
        rng, catalog, table = self.rng, built_in(), snapshot["table"]
        tokens = snapshot["tokens"] or [{"id": "nobody"}]
        token = rng.choice([t for t in tokens if t.get("owned")] or tokens)
        ids, cases = [t["id"] for t in tokens], token.get("afflictions", [])
        own = [thing["entry"] for thing in (*cases, *token.get("doses", ()))]
        entry = rng.choice(own if own and rng.random() < 0.6 else rng.choice(self.entries))
        setting = rng.choice([("round", rng.choice([3, 6, 10])), ("start_hour", rng.randrange(24))])
        return {
            **dict.fromkeys(("id", "tokens", "target", "targets", "witnesses", "by"), ids),
            **dict.fromkeys(("user", "users", "owners", "players", "as"), ("pat", "sam")),
            "token": [token["id"]],
            "affliction": [entry],
            "treatment": [t for c in cases for t in c["treatments"]] or list(catalog.treatments),
            "call": [call for case in cases for call in case.get("calls", ())],
            "condition": [condition["id"] for condition in token.get("conditions", ())],
            "conditions": [[], [{"id": "fever"}]],
            "traits": ["resting", "exerting", "resistant:poison", "gas-mask", "dead"],
            "stats": [SAMPLE[0]["stats"], SAMPLE[3]["stats"], {"stamina": 1}],
            "health": [{"value": value, "max": 60} for value in (0, 5, 60)],
            "weapon": ["dagger"],
            "weapons": [[{"id": "dagger"}]],
            "bait": ["Wine"],
            "vector": catalog.entries[entry].vectors if entry in catalog.entries else (),
            "cloud": [cloud["id"] for cloud in table["clouds"]] or ["fog"],
            "approval": [asked["id"] for asked in table["approvals"]],
            "settings": [dict([setting])],
            "lasts": ["1 minute", "5 minutes"],
            "seq": range(max(1, snapshot["seq"] - 5), snapshot["seq"] + 1),
        }

    def _object(self, node, base, leave_out=frozenset()):
        rng, known = self.rng, node.get("properties", {})
        choices = node.get("oneOf", [{}])
        names = [*node.get("required", ()), *rng.choice(choices).get("required", ())]
        taken = {name for choice in choices for name in choice.get("required", ())}
        for name in known:
            chance = self.wild / 3 if name in ("dice", "as") else 0.2
            names += [name] if name not in taken and rng.random() < chance else []
        for name in names:  # It grows as it is read.
            names += node.get("dependentRequired", {}).get(name, ())
        made = {
            name: self._value(known[name], base, name) for name in names if name not in leave_out
        }
        if isinstance(others := node.get("additionalProperties"), dict):
            for name in rng.sample(["dc", "round", "stamina", "feet", "x"], rng.randrange(3)):
                made[name] = self._value(others, base, name)
        return made

    def _value(self, node, base, name):
        rng, (node, base) = self.rng, _resolved(node, base)
        wild = rng.random() < self.wild
        if "enum" in node or "const" in node:
            return rng.choice(node.get("enum") or [node["const"]])
        kinds = node.get("type", "object")
        kind = kinds if isinstance(kinds, str) else rng.choice(kinds)
        fits = {"string": str, "integer": int, "object": dict, "array": list}.get(kind, ())
        if not wild and (words := [w for w in self._words.get(name, ()) if isinstance(w, fits)]):
            return rng.choice(words)
        match kind:
            case "object":
                return self._object(node, base)
            case "array":
                count = max(node.get("minItems", 0), rng.randrange(4))
                items = [self._value(node.get("items", {}), base, name) for _ in range(count)]
                return list({repr(item): item for item in items}.values())
            case "string" if "pattern" in node:
                return next((t for t in PATTERNED if re.search(node["pattern"], t)), "")
            case "string":
                return rng.choice([*ODD_TEXT, "é" * node.get("maxLength", 999)]) if wild else "x"
            case "integer" | "number":
                low, high = node.get("minimum", -(2**53) + 1), node.get("maximum", 2**53 - 1)
                fractions = [low + 0.1] if kind == "number" else []
                small = min(max(low, rng.randrange(5)), high)
                return rng.choice([low, high, *fractions]) if wild else small
        return rng.random() < 0.5 if kind == "boolean" else None
