"""Reading and changing a table's own packs. Undo skips all of these."""

from collections.abc import Generator

from vtt_bridge.catalog import homebrew, ids, own
from vtt_bridge.catalog.importer import Hints, read_block
from vtt_bridge.catalog.writing import pack_in_parts
from vtt_bridge.commands.registry import command, query
from vtt_bridge.commands.request import Request
from vtt_bridge.commands.run import Result
from vtt_bridge.errors import Json, Refusal
from vtt_bridge.rules.catalog import Catalog
from vtt_bridge.table.draft import Draft
from vtt_bridge.table.news import views
from vtt_bridge.table.news.updates import tell
from vtt_bridge.validation import entry_schema


@query("entry.read")
def read(request: Request) -> Json:
    catalog = request.catalog
    if request.get("copy"):
        return {"text": homebrew.copy(catalog, request["affliction"], request.get("name"))}
    return {"text": homebrew.source(catalog, request["affliction"])}


@query("entry.check")
def check(request: Request) -> Json:
    proposal = homebrew.propose(request.catalog, request.fields)
    reply: Json = {"text": proposal.text, "faults": proposal.faults, "fields": []}
    if rules := request.catalog.rule_sets.get(proposal.rule_set):
        reply["fields"] = entry_schema(rules.id, rules.schema).fields()
    if proposal.entry:
        reply["entry"] = views.entry_view(proposal.entry)
    return reply


@query("catalog.import")
def import_block(request: Request) -> Json:
    catalog = request.catalog
    hints = Hints(**{name: request[name] for name in Hints._fields if name in request.fields})
    entry, unread, remarks = read_block(request["text"], catalog, hints)
    reply: Json = {"unread": unread, "remarks": remarks}
    if entry and request.get("natural", False):
        reply["entry"] = entry.data | {"id": ids.own_id(entry.data)}
        reply["saved"] = reply["entry"]["id"] in catalog.entries
    elif entry:
        reply["entry"] = entry.data | {"id": ids.free_id(entry.id, catalog.entries)}
    return reply


@command("entry.save", undoable=False)
def save(request: Request, draft: Draft) -> Json:
    proposal = homebrew.propose(request.catalog, request.fields)
    entry = proposal.accepted()
    draft.use(proposal.catalog)
    return {"affliction": entry.id}


@command("entry.delete", undoable=False)
def delete(request: Request, draft: Draft) -> None:
    draft.use(homebrew.delete(request.catalog, request["affliction"]))


@command("pack.register", undoable=False)
def register(request: Request, draft: Draft) -> None:
    if request["pack"] == homebrew.HOMEBREW:
        raise Refusal("invalid", "That pack holds the GM's own entries. Choose another.", "pack")
    draft.use(own.register(request.catalog, request["pack"], request.fields))


@command("pack.remove", undoable=False)
def remove(request: Request, draft: Draft) -> None:
    draft.use(own.remove(request.catalog, request["pack"]))


@query("pack.export")
def export(request: Request) -> Generator[None, None, Json]:
    parts = []
    for part in pack_in_parts(own.pack_named(request.catalog, request["pack"]).content):
        parts.append(part)
        yield
    return {"text": "".join(parts)}


def reload(request: Request, shared: Catalog) -> Generator[None, None, Result]:
    """The server's files have changed. No client sends this, but it is told and logged alike."""
    draft = Draft(request.table, request.catalog, None)
    draft.use(own.with_packs(shared, request.catalog.packs))
    fault = {"fault": shared.faults[0]["message"]} if shared.faults else {}
    draft.report("catalog", only_for=(), **fault)
    yield from draft.finish()
    draft.table.header.logged += 1
    return Result(draft, (yield from tell(draft)), None, {})
