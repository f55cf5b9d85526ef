"""Plays a scenario file through the same service as the socket, on a store in memory."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import closing
from pathlib import Path

import msgspec

from vtt_bridge.catalog.build import SECTIONS
from vtt_bridge.catalog.document import Document
from vtt_bridge.errors import Json, Place, Problem, Refusal, did_you_mean
from vtt_bridge.rules.catalog import Catalog
from vtt_bridge.rules.state import Condition
from vtt_bridge.server.service import Service
from vtt_bridge.store import database, tables
from vtt_bridge.validation import schema

# A step with no `dice` rolls the same faces on every run.
SECRET = b"scenario"
STEP_FIELDS = ("do", "refused", "expect")

Send = Callable[[str, Json], Awaitable[Json]]
Finding = tuple[Place, str]  # where in its step, and what is wrong


async def play_file(path: Path, catalog: Catalog, warn: Callable[[str], None]) -> str:
    """Returns the scenario's name, or raises a `Problem` for the first step that goes wrong."""
    document = Document.read(path)
    if isinstance(document.data, dict) and document.data.keys() & SECTIONS:
        raise Problem(f"{path}:1: This is a pack's file, and no scenario. Name it with --catalog.")
    misshapen = map(document.fault, schema("scenario.json").faults(document.data))
    if faults := [*document.repeats(), *map(str, misshapen)]:
        raise Problem("\n".join(faults))
    with closing(database.connect(":memory:")) as db:
        service = Service(db, catalog)
        table = tables.create(db, "Scenario", secret=SECRET)

        async def send(event: str, fields: Json) -> Json:
            reply = await service.as_gm(table, event, fields)
            return msgspec.json.decode(msgspec.json.encode(reply), type=Json)

        reply = await send("token.sync", {"tokens": document.data.get("tokens", [])})
        if not reply["ok"]:
            raise Problem(f"{document.where(('tokens',))}: {reply['error']['message']}")
        for index, step in enumerate(document.data["steps"]):
            if found := await _take(step, send):
                lines = (f"{document.where(('steps', index, *at))}: {why}" for at, why in found)
                raise Problem("\n".join(lines))
            for at, why in _idle(step, service.seat(table).catalog):
                warn(f"{document.where(('steps', index, *at))}: warning: {why}")
    return str(document.data["name"])


async def _take(step: Json, send: Send) -> list[Finding]:
    """Send a step's event, and return all that does not go as it says."""
    fields = {name: value for name, value in step.items() if name not in STEP_FIELDS}
    reply = await send(step["do"], fields)
    if not reply["ok"]:
        # A misspelt event is a slip in the scenario, and not the refusal that it hoped for.
        slip = reply["error"]["code"] in ("unknown-event", "internal")
        if slip or not step.get("refused"):
            return [_refusal(step, reply["error"])]
    elif step.get("refused"):
        return [((), f"{step['do']} should have been refused, but was accepted.")]
    found: list[Finding] = []
    for token, expected in step.get("expect", {}).items():
        seen = await send("token.inspect", {"token": token})
        if not seen["ok"]:
            found.append((("expect", token), seen["error"]["message"]))
            continue
        for field, reason in _check_view(expected, seen["token"]):
            found.append((("expect", token, field), f"{token}: {reason}"))
    return found


def _refusal(step: Json, error: Json) -> Finding:
    field = error.get("path", "/").split("/")[1]
    hint = ""
    if "no catalog entry" in error["message"]:
        hint = " If it is in a pack, name that with --catalog."
    elif "no such field" in error["message"]:
        hint = did_you_mean(field, STEP_FIELDS)
    return (field,), f"{step['do']} was refused. {error['message']}{hint}"


def _idle(step: Json, catalog: Catalog) -> Iterator[Finding]:
    """Every token lacks a misspelt condition, so that expectation tests nothing."""
    for token, expected in step.get("expect", {}).items():
        for text in expected.get("lacks", ()):
            try:
                catalog.check_condition(Condition.parse(text))
            except Refusal as refusal:
                yield ("expect", token, "lacks"), refusal.reason


def _check_view(expected: Json, view: Json) -> Iterator[tuple[str, str]]:
    held = [Condition(**condition) for condition in view["conditions"]]
    conditions = sorted(map(str, held))

    def present(text: str) -> bool:
        """With no grade, any grade will do."""
        wanted = Condition.parse(text)
        return any(c.id == wanted.id and wanted.grade in (None, c.grade) for c in held)

    for field, want in expected.items():
        match field:
            case "health":
                got = view.get("health", {}).get("value")
            case "stats":
                got = _listed(view["stats"], want)
            case "conditions":
                got, want = conditions, sorted({str(Condition.parse(text)) for text in want})
            case "has" | "lacks":
                for text in want:
                    if present(text) != (field == "has"):
                        verb = "to have" if field == "has" else "to lack"
                        yield field, f"expected {verb} {text}, and it has {_json(conditions)}"
                continue
            case "wounds":
                got, want = view["wounds"], {name: count for name, count in want.items() if count}
            case _:
                want = {entry: progress or {} for entry, progress in want.items()}
                got = {
                    case["entry"]: _listed(case["progress"], want.get(case["entry"], {}))
                    for case in view["afflictions"]
                }
        if got != want:
            yield field, f"expected {field} {_json(want)}, but got {_json(got)}"


def _listed(held: Json, wanted: Json) -> Json:
    """Those that are wanted. If one is not there, all of them, to show what is."""
    missing = any(name not in held and value is not None for name, value in wanted.items())
    return held if missing else {name: held.get(name) for name in wanted}


def _json(value: object) -> str:
    return msgspec.json.format(msgspec.json.encode(value), indent=0).decode()
