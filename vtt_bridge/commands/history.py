"""Reading the log, and taking it back."""

from itertools import chain, islice, takewhile, tee

from vtt_bridge.commands.registry import command, query
from vtt_bridge.commands.request import Request
from vtt_bridge.errors import Json, Refusal
from vtt_bridge.table.draft import Draft
from vtt_bridge.table.news import secrecy
from vtt_bridge.table.news.messages import encoded, pages

EVENTS_A_PAGE = 500


@command("history.undo", undoable=False)
def undo(request: Request, draft: Draft) -> None:
    if not request.table.header.undoable:
        raise Refusal("nothing-to-undo", "There is nothing to undo.")
    draft.restore(next(request.past.undos(request.table)))


@query("history.list", players=True)
def entries(request: Request) -> Json:
    latest = request.table.header.seqs.get(request.viewer, 0)
    told = request.past.told(request.table, request.viewer, request.get("before", latest + 1))
    wanted = takewhile(lambda entry: entry["seq"] > request.get("after", 0), told)
    limit = request.get("limit", 50)
    found, counted = tee(encoded(entry) for entry in wanted if entry["events"])
    page = next(pages(islice(found, limit)))
    return {"entries": page, "more": next(islice(counted, len(page), None), None) is not None}


@query("history.events", players=True)
def events(request: Request) -> Json:
    # The offset counts only what this viewer sees, so it says nothing of the rest.
    batches = request.past.details(request.table, request.viewer, request["seq"], request["token"])
    seen = chain.from_iterable(secrecy.see_events(request.viewer, batch) for batch in batches)
    offset = request.get("offset", 0)
    found = list(islice(seen, offset, offset + EVENTS_A_PAGE + 1))
    page = next(pages(map(encoded, found[:EVENTS_A_PAGE])))
    return {"events": page} | ({"next": offset + len(page)} if len(page) < len(found) else {})
