"""State in the shape of schemas/view.json, whole. Only `secrecy.py` may hand it on."""

from collections.abc import Iterator
from dataclasses import asdict

from vtt_bridge.errors import Json
from vtt_bridge.rules import effects
from vtt_bridge.rules.catalog import Catalog
from vtt_bridge.rules.entry import Entry, Setting
from vtt_bridge.rules.state import Case, Change, Token
from vtt_bridge.table import coatings, scheduler
from vtt_bridge.table.state import Table

CHANGES_AT_ONCE = 200


def _present(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value is not None}


def table_view(table: Table, catalog: Catalog) -> Json:
    header = table.header
    return {
        "name": header.name,
        "settings": catalog.defaults | header.scene.settings,
        "sample": header.sample,
        "players": header.players,
        "can_undo": header.undoable > 0,
    }


def token_view(token: Token, table: Table, catalog: Catalog) -> Json:
    sheet, body = token.sheet, token.body
    conditions = effects.conditions_of(token, catalog)
    cases: dict[bool, list[Json]] = {False: [], True: []}
    for case in body.cases:
        entry = table.versions[case.version]
        paused = scheduler.pause(token, effects.DOWN.id in conditions, entry)
        cases[case.over].append(_case_view(case, entry, paused, catalog))
    return _present(
        id=token.id,
        name=sheet.name,
        owned=True,
        owners=sheet.owners,
        traits=sheet.traits,
        hidden=sheet.hidden,
        position=sheet.position,
        color=sheet.color,
        health=token.ledger.health,
        stats=effects.stats_of(token),
        conditions=list(conditions.values()),
        wounds={},
        afflictions=cases[False],
        aftereffects=cases[True],
        weapons=list(_weapon_views(token, table)),
        doses=[
            _dose_view(catalog.entries[entry], count)
            for entry, count in body.doses.items()
            if entry in catalog.entries  # The rest come back with their catalog.
        ],
        remedies=[{"treatment": name, "count": count} for name, count in body.remedies.items()],
        sheet={"stats": sheet.stats, "conditions": sheet.conditions},
        changes=[_change_view(change) for change in token.ledger.pending[:CHANGES_AT_ONCE]],
    )


def _case_view(case: Case, entry: Entry, paused: Json | None, catalog: Catalog) -> Json:
    timers = case.timers.values()
    periodic = any(timer.every for timer in timers)
    saves = scheduler.saves_due(case, bool(paused))
    # With no step of its own to come, it ends when its last time runs out.
    open_ended = periodic or bool(saves)
    return _present(
        entry=case.entry,
        name=entry.name,
        kind=entry.kind,
        progress={} if case.over else entry.progress(case),
        conditions=list(effects.worst(effects.given_by(case), catalog).values()),
        next_save=min(saves, default=None),
        ends=None if open_ended else max((timer.due for timer in timers), default=None),
        paused=paused if periodic else None,
        treatments=[name for name in entry.treatments if not entry.obstacle(case, name)],
        case=case.number,
        secret=case.secret,
        shown=case.shown,
        revealed=case.revealed,
        contagious=entry.contagious(case),
    )


def _weapon_views(token: Token, table: Table) -> Iterator[Json]:
    listed = [weapon.id for weapon in token.sheet.weapons]
    for weapon_id in dict.fromkeys([*listed, *sorted(token.body.coatings)]):
        view: Json = {"id": weapon_id, "name": coatings.weapon_name(token, weapon_id)}
        if coating := coatings.coating_on(token, weapon_id):
            view["coating"] = _present(
                entry=coating.entry,
                name=table.versions[coating.version].name,
                hits=coating.hits,
                dries=coating.dries,
                secret=coating.secret,
            )
        if coating or weapon_id in listed:
            yield view


def _dose_view(entry: Entry, count: int) -> Json:
    return {
        "entry": entry.id,
        "name": entry.name,
        "count": count,
        "coats": entry.coats,
        "vectors": entry.vectors,
    }


def _change_view(change: Change) -> Json:
    return _present(
        number=change.number,
        amount=change.amount,
        type=change.type,
        max=change.max or None,
        reverses=change.reverses,
    )


def entry_view(entry: Entry) -> Json:
    return _present(
        id=entry.id,
        name=entry.name,
        kind=entry.kind,
        aliases=entry.data.get("aliases", []),
        flavour=entry.data.get("flavour"),
        original=entry.data.get("original"),
        vectors=entry.vectors,
        access=entry.data.get("access"),
        coats=entry.coats,
        conditions=entry.conditions,
        facts=[{"label": label, "value": str(value)} for label, value in entry.facts()],
    )


def setting_view(name: str, setting: Setting) -> Json:
    kind = {bool: "boolean", int: "integer", float: "number"}[type(setting.default)]
    return {"id": name, "type": kind, **asdict(setting)}
