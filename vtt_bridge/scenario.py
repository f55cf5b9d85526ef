"""Plays a scenario file through the same service as the socket, on a store in memory."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import msgspec

from vtt_bridge.catalog.document import Document
from vtt_bridge.errors import Json, Problem, Refusal
from vtt_bridge.rules.catalog import Catalog
from vtt_bridge.rules.state import Condition
from vtt_bridge.server.service import Service
from vtt_bridge.store import database, tables
from vtt_bridge.validation import schema

# A step with no `dice` rolls the same faces on every run.
SECRET = b"scenario"


async def play_file(path: Path, catalog: Catalog) -> str:
    """Returns the scenario's name, or raises a `Problem` for the first step that goes wrong."""
    document = Document.read(path)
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
            fields = {k: v for k, v in step.items() if k not in ("do", "refused", "expect")}
            found = list(_check_reply(step, await send(step["do"], fields)))
            for token, expected in {} if found else step.get("expect", {}).items():
                reply = await send("token.inspect", {"token": token})
                wrong = _check_view(expected, reply["token"]) if reply["ok"] else _missing(reply)
                found += (
                    Refusal("invalid", f"{token}: {reason}", "expect", token, field)
                    for field, reason in wrong
                )
            if found:
                places = (document.where(("steps", index, *fault.place)) for fault in found)
                lines = (f"{at}: {fault.reason}" for at, fault in zip(places, found, strict=True))
                raise Problem("\n".join(lines))
    return str(document.data["name"])


def _check_reply(step: Json, reply: Json) -> Iterator[Refusal]:
    # A misspelt event is a slip in the scenario, and not the refusal that it hoped for.
    slip = not reply["ok"] and reply["error"]["code"] in ("unknown-event", "internal")
    if slip or not (reply["ok"] or step.get("refused")):
        yield Refusal("invalid", f"{step['do']} was refused. {reply['error']['message']}")
    elif reply["ok"] and step.get("refused"):
        yield Refusal("invalid", f"{step['do']} should have been refused, but was accepted.")


def _missing(reply: Json) -> Iterator[tuple[str, str]]:
    yield "", reply["error"]["message"]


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
                got = {name: view["stats"].get(name) for name in want}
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
                    case["entry"]: {
                        name: case["progress"].get(name) for name in want.get(case["entry"], ())
                    }
                    for case in view["afflictions"]
                }
        if got != want:
            yield field, f"expected {field} {_json(want)}, but got {_json(got)}"


def _json(value: object) -> str:
    return msgspec.json.format(msgspec.json.encode(value), indent=0).decode()
