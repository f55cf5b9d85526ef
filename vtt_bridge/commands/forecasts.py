"""The GM's forecasts. They are queries, so they change nothing and wait for no command."""

from dataclasses import replace

from vtt_bridge.catalog import homebrew
from vtt_bridge.commands.afflictions import named_cases
from vtt_bridge.commands.clock import seconds
from vtt_bridge.commands.registry import query
from vtt_bridge.commands.request import Request
from vtt_bridge.errors import Json
from vtt_bridge.forecast import odds
from vtt_bridge.forecast.limits import ALL_STEPS, PREVIEW_STEPS, Effort, Sliced
from vtt_bridge.forecast.question import Question
from vtt_bridge.rules.entry import Exposure
from vtt_bridge.table.draft import Draft


def _effort(request: Request, share: float = 1) -> Effort:
    effort = Effort(share)
    request.done = effort.done
    return effort


def _answer(request: Request, question: Question) -> Sliced[Json]:
    question = replace(question, rests=request.get("rests", True))
    if "treatment" in request.fields:
        helper = request.token("by") if "by" in request.fields else None
        question = question.treated(request["treatment"], helper)
    treatments = [treatment.id for treatment in question.treatments()]
    forecast = yield from odds.forecast(question, _effort(request))
    return {"forecast": forecast, "treatments": treatments}


@query("forecast.exposure")
def exposure(request: Request) -> Sliced[Json]:
    if "affliction" in request.fields:
        catalog, entry = request.catalog, request.entry
    else:
        proposal = homebrew.propose(request.catalog, request.fields)
        catalog, entry = proposal.catalog, proposal.accepted()
    how = Exposure(request.get("doses", 1), request.get("vector"), request.get("amount"))
    return _answer(request, Question(request.table, catalog, request.token(), entry, how))


@query("forecast.affliction")
def affliction(request: Request) -> Sliced[Json]:
    draft = Draft(request.table, request.catalog, None)  # never committed
    entry = named_cases(request, draft.victim(request.token().id))[0].entry
    return _answer(request, Question(request.table, request.catalog, request.token(), entry))


@query("forecast.skip")
def skip(request: Request) -> Sliced[Json]:
    draft = Draft(request.table, request.catalog, None)  # never committed
    effort = _effort(request, PREVIEW_STEPS / ALL_STEPS)
    return odds.preview(draft, seconds(request, draft, "by"), request.get("rests", False), effort)
