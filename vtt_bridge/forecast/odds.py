"""The two forecasts: of one affliction, and of a skip."""

from contextlib import suppress
from dataclasses import replace

from msgspec import msgpack, structs

from vtt_bridge.errors import Json, Refusal
from vtt_bridge.forecast import exact, limits, sampled
from vtt_bridge.forecast.limits import Effort, Intractable, Sliced
from vtt_bridge.forecast.question import Question
from vtt_bridge.rules.state import Token
from vtt_bridge.rules.victim import Victim
from vtt_bridge.table import clouds
from vtt_bridge.table.clock import agenda, scheduler
from vtt_bridge.table.draft import Draft

# However many tokens a skip has, each that is looked at gets this much of a forecast's work.
LEAST_SHARE = 0.05
MAX_PREVIEWED = 1000


def forecast(question: Question, effort: Effort | None = None) -> Sliced[Json]:
    """In the shape of schemas/forecast.json."""
    game = Draft(question.table, question.catalog, None).game
    patient = Victim(game, question.token)
    if patient.down:
        raise Refusal("against-rules", f"{patient.name} is down already.", "token")
    if question.entry and question.exposure:
        question.entry.check(question.exposure)
    for stat in question.treatment.needs if question.treatment else ():
        Victim(game, question.helper or question.token).stat(stat)
    return (yield from _odds(question, effort or Effort()))


def _odds(question: Question, effort: Effort, can_be_exact: bool = True) -> Sliced[Json]:
    if can_be_exact:
        with suppress(Intractable):
            return (yield from exact.solve(question, effort)).odds()
    return (yield from sampled.sample(question, effort)).odds()


def preview(draft: Draft, seconds: int, rests: bool, whole: Effort) -> Sliced[Json]:
    """What a skip may do to each token that has a step in it, the likeliest to go down first."""
    table, game = draft.before, draft.game
    questions = []
    for count, (name, lag) in enumerate(scheduler.lags(draft).items(), 1):
        token = table.tokens[name]
        stirs = agenda.has_steps(draft, token, game.now + seconds - lag, rests)
        if stirs and not Victim(game, token).down:
            asked = Question(table, game.catalog, token)
            questions.append(replace(asked, seconds=seconds - lag, rests=rests))
        if count % limits.SLICE == 0:
            yield
    questions.sort(key=lambda question: not question.token.sheet.owners)

    rows: list[Json] = []
    known: dict[bytes, Json] = {}  # A crowd with the same sheet and the same plight is one sum.
    for question in questions[:MAX_PREVIEWED]:
        token = question.token
        in_cloud = clouds.around(draft.scene, token.sheet)
        key = msgpack.encode((_plight(token), in_cloud, question.seconds))
        if key not in known:
            left = whole.share * (1 - whole.done())
            if not left:
                continue
            fair = left / (len(questions) - len(rows))
            effort = Effort(min(1, max(LEAST_SHARE, fair * 2)))
            # A cloud ends at a set time, so its states can't be merged over time.
            known[key] = yield from _odds(question, effort, can_be_exact=not in_cloud)
            whole.steps += effort.spent + limits.SLICE
        rows.append(_row(token, known[key]))
        yield
    rows.sort(key=lambda row: (-row["down"], -row["damage"]))
    return {"seconds": seconds, "tokens": rows, "left_out": len(questions) - len(rows)}


def _plight(token: Token) -> object:
    sheet, body = token.sheet, token.body
    cases = [structs.replace(case, number=0) for case in body.cases]
    own = sheet.stats, sheet.traits, sheet.conditions, token.ledger.health
    return own, cases, body.memory, body.clouds


def _row(token: Token, odds: Json) -> Json:
    row = {"token": token.id, "name": token.sheet.name}
    shared = ("down", "damage", "exact", "samples", "margin", "cut_short")
    row |= {field: odds[field] for field in shared if field in odds}
    return row | ({"down_after": odds["duration"]} if odds["down"] else {})
