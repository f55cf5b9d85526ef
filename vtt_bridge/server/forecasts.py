"""The GM's forecasts. They are queries, so they change nothing and wait for no command."""

from dataclasses import replace

from vtt_bridge.catalog import own
from vtt_bridge.errors import Json, Refusal
from vtt_bridge.forecast import odds
from vtt_bridge.forecast.limits import Sliced
from vtt_bridge.forecast.question import Question
from vtt_bridge.rules.entry import Exposure
from vtt_bridge.table.commands.afflictions import named_cases
from vtt_bridge.table.commands.clock import seconds
from vtt_bridge.table.commands.registry import query
from vtt_bridge.table.draft import Draft
from vtt_bridge.table.request import Request


def _gms_draft(request: Request) -> Draft:
    """It is never committed."""
    if not request.from_gm:
        raise Refusal("forbidden", "Only the GM may ask for a forecast.")
    return Draft(request.table, request.catalog, None)


def _answer(request: Request, question: Question) -> Sliced[Json]:
    question = replace(question, rests=request.get("rests", True))
    if "treatment" in request.fields:
        helper = request.token("by") if "by" in request.fields else None
        question = question.treated(request["treatment"], helper)
    treatments = [treatment.id for treatment in question.treatments()]
    return {"forecast": (yield from odds.forecast(question)), "treatments": treatments}


@query("forecast.exposure")
def exposure(request: Request) -> Sliced[Json]:
    _gms_draft(request)
    if "affliction" in request.fields:
        catalog, entry = request.catalog, request.entry
    else:
        proposal = own.propose(request.catalog, request.fields)
        catalog, entry = proposal.catalog, proposal.accepted()
    how = Exposure(request.get("doses", 1), request.get("vector"), request.get("amount"))
    return _answer(request, Question(request.table, catalog, request.token(), entry, how))


@query("forecast.affliction")
def affliction(request: Request) -> Sliced[Json]:
    draft = _gms_draft(request)
    entry = named_cases(request, draft.victim(request.token().id))[0].entry
    return _answer(request, Question(request.table, request.catalog, request.token(), entry))


@query("forecast.skip")
def skip(request: Request) -> Sliced[Json]:
    draft = _gms_draft(request)
    return odds.preview(draft, seconds(request, draft, "by"), request.get("rests", False))
