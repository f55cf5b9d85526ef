"""`vtt-bridge forecast`."""

import json
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated, Any

import typer

from vtt_bridge.cli.options import (
    DEFAULT_DATA,
    AsJson,
    Catalogs,
    Data,
    EntryId,
    served_entry,
)
from vtt_bridge.cli.output import progress, say, say_json, say_table
from vtt_bridge.errors import Json, Problem, Refusal, did_you_mean, quoted

if TYPE_CHECKING:
    from vtt_bridge.forecast.question import Question
    from vtt_bridge.rules.catalog import Catalog

UNITS = (("years", 365 * 86400), ("days", 86400), ("hours", 3600), ("minutes", 60))
SHARES = {"resisted": "Resists", "recovered": "Recovers", "down": "Down", "lingers": "Lingers"}


def _many(name: str, metavar: str, about: str) -> Any:
    return typer.Option(name, metavar=metavar, help=f"{about} Can be repeated.")


def forecast(
    entry: EntryId,
    health: Annotated[float, typer.Option(metavar="N", help="The victim's health.")],
    stat: Annotated[list[str] | None, _many("--stat", "NAME=N", "One of its stats.")] = None,
    trait: Annotated[list[str] | None, _many("--trait", "NAME", "One of its traits.")] = None,
    doses: Annotated[int, typer.Option(metavar="N", help="How many doses it meets.")] = 1,
    vector: Annotated[str | None, typer.Option(metavar="NAME", help="How they arrive.")] = None,
    amount: Annotated[list[str] | None, _many("--amount", "NAME=N", "Of a hazard.")] = None,
    setting: Annotated[
        list[str] | None, _many("--setting", "NAME=VALUE", "A table setting.")
    ] = None,
    rests: Annotated[bool, typer.Option(help="Whether it takes a long rest each day.")] = True,
    catalog: Catalogs = None,
    data: Data = DEFAULT_DATA,
    as_json: AsJson = False,
) -> None:
    """Show the odds from the moment of exposure, and what each treatment would change."""
    import asyncio
    from dataclasses import replace

    from vtt_bridge.forecast.question import Question
    from vtt_bridge.rules.entry import Exposure
    from vtt_bridge.rules.state import Health

    loaded, found = served_entry(entry, catalog, data)
    stats = _pairs("--stat", stat)
    if amount and "=" not in amount[0] and found.amounts:  # A plain number is the first amount.
        amount[0] = f"{found.amounts[0].id}={amount[0]}"
    amounts = _pairs("--amount", amount)
    for name, value in stats.items():
        _check(f"--stat {name}", "common.json#/$defs/stats/additionalProperties", value)
    if missing := [name for name in found.needs if name not in stats]:
        wanted = " ".join(f"--stat {name}=N" for name in missing)
        hint = next((h for name in stats if (h := did_you_mean(name, missing))), "")
        raise Problem(f"{found.name} calls for {wanted}.{hint}")
    if not 0 < health <= 1e9:
        raise Problem(f"--health: Expected more than 0 and at most 1,000,000,000, not {health:g}.")
    _check("--doses", "commands/affliction.expose.json#/properties/doses", doses)
    _check("--amount", "commands/affliction.expose.json#/properties/amount", amounts)

    how = Exposure(doses, vector and vector.strip().lower(), amounts or None)
    traits = tuple(name.strip().lower() for name in trait or ())
    for name in traits:
        loaded.check_trait(name)
    settings = _settings(loaded, _pairs("--setting", setting))
    question = Question.alone(loaded, found, how, stats, Health(health, health), settings, traits)
    question = replace(question, rests=rests)
    usable = [t for t in question.treatments() if stats.keys() >= set(t.needs)]
    untreated, *others = asyncio.run(_answer([question, *(question.treated(t.id) for t in usable)]))
    treated = {treatment.id: odds for treatment, odds in zip(usable, others, strict=True)}
    if as_json:
        say_json({"entry": found.id, **untreated, "treatments": treated})
        return

    say(f"{found.name} ({found.id}), against health {health:g}\n")
    rows = {"Untreated": untreated} | {t.name: treated[t.id] for t in usable}
    _print_table(rows, (loaded.defaults | settings)["round"])
    for treatment in question.treatments():
        if treatment.id not in treated:
            wanted = " ".join(f"--stat {name}=N" for name in treatment.needs)
            say(f"To try {treatment.name}, give the helper's {wanted}.")


async def _answer(questions: list["Question"]) -> list[Json]:
    from vtt_bridge.forecast import odds
    from vtt_bridge.server.slices import in_slices

    answers: list[Json] = []
    with progress("Working it out") as report:
        for question in questions:
            answers.append(await in_slices(odds.forecast(question)))
            report(len(answers) / len(questions))
    return answers


def _pairs(option: str, given: list[str] | None) -> Json:
    pairs: Json = {}
    for pair in given or ():
        name, _, text = (part.strip() for part in pair.lower().partition("="))
        if not name or not text:
            raise Problem(f"{option}: Expected a name, = and a value, but got {quoted(pair)}.")
        if name in pairs:
            raise Problem(f"{option}: {quoted(name)} is given twice.")
        pairs[name] = text
        with suppress(ValueError):  # Then it stays text, such as 2d6.
            pairs[name] = json.loads(text.removeprefix("+").replace("−", "-"), parse_constant=str)
    return pairs


def _check(option: str, against: str, value: object) -> None:
    from vtt_bridge.validation import schema

    try:
        schema(against).check(value)
    except Refusal as refusal:
        raise Problem(f"{option}: {refusal}") from None


def _settings(catalog: "Catalog", settings: Json) -> Json:
    from vtt_bridge.commands.setup import check_settings

    try:
        check_settings(catalog, settings)
    except Refusal as refusal:
        raise Problem(f"--setting {refusal}") from None
    return settings


def _percent(share: float) -> str:
    """Never rounded to certain or impossible, unless it is."""
    if 1e-9 < share < 0.0005:
        return "<0.1%"
    return ">99.9%" if 1e-9 < 1 - share < 0.0005 else f"{share:.1%}"


def _length(seconds: float | None, a_round: int) -> str:
    if not seconds:
        return "-"
    unit, size = next((u for u in UNITS if seconds >= 2 * u[1]), ("rounds", a_round))
    return f"{seconds / size:.1f} {unit}"


def _print_table(rows: dict[str, Json], a_round: int) -> None:
    table = [("", *SHARES.values(), "Damage", "Lasts")]
    for name, odds in rows.items():
        shares = (_percent(odds[field]) for field in SHARES)
        table.append((name, *shares, f"{odds['damage']:.1f}", _length(odds["duration"], a_round)))
    say_table(table, align="<>>>>>>")
    sampled = {name: odds for name, odds in rows.items() if not odds["exact"]}
    say("" if sampled else "\nThese odds are exact.")
    for name, odds in sampled.items():
        points = f"{odds['margin'] * 100:.1f}"
        say(f"{name}: sampled {odds['samples']:,} times, so give or take {points} points.")
        if "cut_short" in odds:
            say(f"  {_percent(odds['cut_short'])} ran too long to follow, and count as lingering.")
