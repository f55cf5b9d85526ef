"""State in the shape of schemas/view.json, whole. Only `secrecy.py` may hand it on."""

from collections.abc import Iterator
from dataclasses import asdict

from vtt_bridge.errors import Json
from vtt_bridge.rules import effects
from vtt_bridge.rules.catalog import Catalog
from vtt_bridge.rules.entry import Entry, Setting
from vtt_bridge.rules.state import Bait, Case, Change, Token
from vtt_bridge.table import coatings
from vtt_bridge.table.clock import timing
from vtt_bridge.table.state import Cloud, Table

CHANGES_AT_ONCE = 200


def _present(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value is not None}


def table_view(table: Table, catalog: Catalog) -> Json:
    header, scene = table.header, table.header.scene
    clouds = [_cloud_view(name, cloud, table) for name, cloud in scene.clouds.items()]
    view = {
        "name": header.name,
        "settings": header.settings(catalog),
        "sample": header.sample,
        "players": header.all_players,
        "can_undo": header.undoable > 0,
        "clouds": [cloud for cloud in clouds if "position" in cloud],
        "approvals": [
            {"id": name, "user": asked.user, "event": asked.event, **asked.names}
            for name, asked in scene.approvals.items()
        ],
    }
    if regions := [cloud for cloud in clouds if "position" not in cloud]:
        view["regions"] = regions
    if world := header.world:
        view["world"] = {"id": world.id, "epoch": world.epoch, "decides": list(world.settings)}
    if combat := scene.combat:
        order = [name for name in combat.order if name in table.tokens]
        view["combat"] = {"order": order, "round": combat.round, "turn": combat.turn}
    return view


def _cloud_view(name: str, cloud: Cloud, table: Table) -> Json:
    return _present(
        id=name,
        position=cloud.position,
        radius=cloud.radius if cloud.position else None,
        entry=cloud.entry,
        name=table.versions[cloud.version].name,
        ends=cloud.ends,
        armed=cloud.armed,
        secret=cloud.secret,
    )


def token_view(token: Token, table: Table, catalog: Catalog) -> Json:
    sheet, body = token.sheet, token.body
    stats = effects.stats_of(token)
    conditions = effects.conditions_of(token, stats, catalog)
    reserves: Json = {}
    for rules in catalog.rule_sets.values():
        reserves |= rules.reserves(token)
    cases: dict[bool, list[Json]] = {False: [], True: []}
    for case in body.cases:
        entry = table.versions[case.version]
        paused = timing.pause(token, effects.DOWN.id in conditions, entry)
        cases[case.over].append(_case_view(token, case, entry, paused, catalog))
    view = {
        "id": token.id,
        "name": sheet.name,
        "owned": True,
        "owners": sheet.owners,
        "traits": sheet.traits,
        "hidden": sheet.hidden,
        "stats": stats,
        "conditions": list(conditions.values()),
        "wounds": effects.wounds_of(token),
        "afflictions": cases[False],
        "aftereffects": cases[True],
        "weapons": list(_weapon_views(token, table)),
        "doses": [
            _dose_view(catalog.entries[entry], count)
            for entry, count in body.doses.items()
            if entry in catalog.entries  # The rest come back with their catalog.
        ],
        "remedies": [{"treatment": name, "count": count} for name, count in body.remedies.items()],
        "baits": [_bait_view(name, bait, table) for name, bait in body.baits.items()],
        "sheet": {"stats": sheet.stats, "conditions": sheet.conditions},
        "changes": [_change_view(change) for change in token.ledger.pending[:CHANGES_AT_ONCE]],
        "reserves": reserves,
    }
    return view | _present(
        position=sheet.position,
        color=sheet.color,
        health=token.ledger.health,
        regions=sheet.regions or None,
        last_change=token.ledger.last if token.ledger.counted else None,
    )


def _stakes(token: Token, case: Case, entry: Entry, catalog: Catalog) -> dict[str, str]:
    stakes = entry.stakes(case)
    if stakes and entry.hindered and (by := effects.hindrances(token, case, entry.kind, catalog)):
        reasons = (f"{amount:+} for {name.lower()}" for name, amount in by)
        return stakes | {"hindrance": ", ".join(reasons)}
    return stakes


def _case_view(
    token: Token, case: Case, entry: Entry, paused: Json | None, catalog: Catalog
) -> Json:
    timers = case.timers.values()
    running = timing.running_timers(case, paused)
    saves = [timer.due for timer in running if timer.save]
    # With no step of its own to come, it ends when its last time runs out.
    open_ended = any(timer.every for timer in timers)
    steps = {
        name: timer.due
        for name, timer in case.timers.items()
        if not timer.save and not timing.waits(timer, paused)
    }
    return _present(
        entry=case.entry,
        name=entry.name,
        kind=entry.kind,
        aftereffect=case.aftereffect or None,
        progress={} if case.over else entry.progress(case),
        conditions=list(effects.worst(effects.given_by(case), catalog).values()),
        next_save=min(saves, default=None),
        stakes=_stakes(token, case, entry, catalog) or None,
        steps=steps or None,
        ends=None if open_ended else max((timer.due for timer in timers), default=None),
        paused=paused if len(running) < len(timers) else None,
        treatments=[name for name in entry.treatments if not entry.obstacle(case, name)],
        case=case.number,
        secret=case.secret,
        shown=case.shown,
        revealed=case.revealed,
        contagious=entry.contagious(case),
        fast=timing.fast(running),
        calls=entry.calls(case),
        notes=entry.notes(case) or None,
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
                natural=coating.natural,
                secret=coating.secret,
            )
        if coating or weapon_id in listed:
            yield view


def _dose_view(entry: Entry, count: int) -> Json:
    return {
        "entry": entry.id,
        "name": entry.name,
        "kind": entry.kind,
        "count": count,
        "restricted": entry.restricted,
        **_uses(entry),
    }


def _uses(entry: Entry) -> Json:
    return {
        "vectors": entry.vectors,
        "coats": entry.coats,
        "cloud": entry.cloud_vector is not None,
        "baits": entry.bait_vectors,
    }


def _bait_view(name: str, bait: Bait, table: Table) -> Json:
    return {
        "name": name,
        "entry": bait.entry,
        "entry_name": table.versions[bait.version].name,
        "vector": bait.vector,
        "doses": bait.doses,
    }


def _change_view(change: Change) -> Json:
    view: Json = {"number": change.number, "amount": change.amount, "type": change.type}
    if change.max or change.reverses:
        view |= _present(max=change.max or None, reverses=change.reverses)
    return view


def entry_view(entry: Entry) -> Json:
    return _present(
        id=entry.id,
        name=entry.name,
        kind=entry.kind,
        aliases=entry.data.get("aliases", []),
        flavour=entry.data.get("flavour"),
        original=entry.data.get("original"),
        access=entry.data.get("access"),
        **_uses(entry),
        dosed=entry.dosed,
        amounts=entry.amounts,
        conditions=list(dict.fromkeys(entry.conditions)),
        facts=[{"label": label, "value": str(value)} for label, value in entry.facts()],
    )


def setting_view(name: str, setting: Setting) -> Json:
    kind = {bool: "boolean", int: "integer", float: "number"}[type(setting.default)]
    return {"id": name, "type": kind, **asdict(setting)}
