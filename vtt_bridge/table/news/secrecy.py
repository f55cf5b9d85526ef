"""The one door that secrets leave by.

Replies, updates, snapshots and history are all made from what the `see_` functions here
return. Each picks the fields that a player may have, so a new field is the GM's
alone until it is listed here.
"""

from collections.abc import Hashable, Iterable

from msgspec import to_builtins

from vtt_bridge.errors import Json
from vtt_bridge.rules.catalog import Catalog
from vtt_bridge.rules.events import About, Event
from vtt_bridge.rules.state import Case, Token
from vtt_bridge.table.news import views
from vtt_bridge.table.state import GM, Table

ANYONE_SEES = ("id", "name", "conditions", "position", "color")
OWNER_SEES = (
    *(*ANYONE_SEES, "owned", "owners", "traits", "health", "stats", "wounds", "reserves"),
    *("doses", "remedies", "baits"),
)
OF_AN_AFFLICTION = (
    *("entry", "name", "kind", "aftereffect", "progress", "conditions"),
    *("next_save", "stakes", "steps", "ends", "paused", "treatments"),
)
OF_A_COATING = ("entry", "name", "hits", "dries", "natural")
OF_A_CLOUD = ("id", "position", "radius")
OF_THE_TABLE = ("name", "settings", "sample")

_ABOUT = ("kind", "time", "token", "name")
# What anyone at the table notices, without knowing the cause.
IN_PLAIN_SIGHT = {
    "damage": (*_ABOUT, "amount"),
    "healed": _ABOUT,
    "conditions": (*_ABOUT, "gained", "lost"),
    "treated": (*_ABOUT, "treatment", "by"),
    "wound": (*_ABOUT, "wound", "healed"),
    "removed": _ABOUT,
    "cloud": ("kind", "time", "gone"),
    "combat": ("kind", "time", "round"),
    "clock": ("kind", "time", "by"),
}
GM_ONLY_EVENTS = ("unaffected", "paused", "cut-short")
ONLOOKER = "\0"  # a player who owns nothing


def _pick(fields: Json, names: Iterable[str]) -> Json:
    return {name: fields[name] for name in names if name in fields}


def sees(viewer: str, token: Token) -> bool:
    return viewer == GM or not token.sheet.hidden


def knows(viewer: str, cause: Case | About, owners: tuple[str, ...]) -> bool:
    """An owner knows of an affliction once it has shown a symptom, unless it is secret."""
    if viewer == GM or viewer in cause.revealed:
        return True
    return viewer in owners and cause.shown and not cause.secret


def standings(viewers: Iterable[str], token: Token) -> list[Hashable]:
    """Viewers with the same standing get the same view of this token."""
    owners, revealed = token.sheet.owners, [case for case in token.body.cases if case.revealed]
    if not revealed:
        return [viewer and viewer in owners for viewer in viewers]
    return [
        viewer and (viewer in owners, *(viewer in case.revealed for case in revealed))
        for viewer in viewers
    ]


def see_token(viewer: str, token: Token, table: Table, catalog: Catalog) -> Json | None:
    return narrow(viewer, token, views.token_view(token, table, catalog))


def narrow(viewer: str, token: Token, whole: Json) -> Json | None:
    """The part of a token's whole view that this viewer may have."""
    if not sees(viewer, token):
        return None
    if viewer == GM:
        return whole
    owners = token.sheet.owners
    view = _pick(whole, OWNER_SEES if viewer in owners else ANYONE_SEES)
    known = {case.number for case in token.body.cases if knows(viewer, case, owners)}
    for group in ("afflictions", "aftereffects") if known or viewer in owners else ():
        cases = [_pick(case, OF_AN_AFFLICTION) for case in whole[group] if case["case"] in known]
        if cases or viewer in owners:
            view[group] = cases
    if viewer in owners:
        view["sheet"] = _pick(whole["sheet"], ("stats",))
        view["weapons"] = list(_own_weapons(token, whole["weapons"]))
    return view


def _own_weapons(token: Token, weapons: list[Json]) -> Iterable[Json]:
    on_sheet = {weapon.id for weapon in token.sheet.weapons}
    for weapon in weapons:
        if "coating" in weapon and not weapon["coating"]["secret"]:
            yield weapon | {"coating": _pick(weapon["coating"], OF_A_COATING)}
        elif weapon["id"] in on_sheet:
            yield _pick(weapon, ("id", "name"))


def see_table(viewer: str, table: Table, catalog: Catalog) -> Json:
    whole = views.table_view(table, catalog)
    if viewer == GM:
        return whole
    view = _pick(whole, OF_THE_TABLE)
    clouds = (cloud for cloud in whole["clouds"] if cloud["armed"] and not cloud["secret"])
    view["clouds"] = [_pick(cloud, OF_A_CLOUD) for cloud in clouds]
    view["approvals"] = [asked for asked in whole["approvals"] if asked["user"] == viewer]
    if combat := whole.get("combat"):
        order = combat["order"]
        seen = [name for name in order if sees(viewer, table.tokens[name])]
        view["combat"] = {"order": seen, "round": combat["round"]}
        # During a hidden token's turn, it still seems to be the turn before.
        so_far = order[: order.index(combat["turn"]) + 1] if combat["turn"] in order else ()
        if turn := next((name for name in reversed(so_far) if name in seen), None):
            view["combat"]["turn"] = turn
    return view


def terms_in(view: Json) -> set[tuple[str, str]]:
    """The conditions and treatments that a token's view names, by section and id."""
    cases = [*view.get("afflictions", ()), *view.get("aftereffects", ())]
    conditions = [condition for part in (view, *cases) for condition in part["conditions"]]
    treatments = [name for case in cases for name in case["treatments"]]
    treatments += (remedy["treatment"] for remedy in view.get("remedies", ()))
    return {("conditions", c["id"]) for c in conditions} | {("treatments", t) for t in treatments}


def see_catalog(viewer: str, table: Table, catalog: Catalog) -> Catalog:
    """A player gets no entries, and a table's own terms only while they see them on a token."""
    if viewer == GM:
        return catalog
    shared = catalog.shared or catalog
    seen = Catalog(catalog.rule_sets, {}, dict(shared.conditions), dict(shared.treatments))
    tokens = table.tokens.values() if catalog.private else ()
    views = filter(None, (see_token(viewer, token, table, catalog) for token in tokens))
    named = {term for view in views for term in terms_in(to_builtins(view))}
    for section, name in sorted(named & catalog.private):
        getattr(seen, section)[name] = getattr(catalog, section)[name]
    return seen


def audiences(viewers: Iterable[str], events: Iterable[Event]) -> Iterable[list[str]]:
    """The viewers, in groups that would see the same of these events."""
    circles = {(event.about.owners, event.about.revealed) for event in events}
    named = {viewer for owners, told in circles for viewer in (*owners, *told)}
    groups: dict[Hashable, list[str]] = {}
    for viewer in viewers:
        standing: Hashable = viewer == GM
        if viewer in named:
            standing = tuple((viewer in owners, viewer in told) for owners, told in circles)
        groups.setdefault(standing, []).append(viewer)
    return groups.values()


def see_event(viewer: str, event: Event) -> Json | None:
    kind, about = event.kind, event.about
    if viewer == GM:
        return _marked(event)
    if _gm_only(event):
        return None
    if knows(viewer, about, about.owners):
        return event.in_full()
    if kind in IN_PLAIN_SIGHT:
        return _pick(event.in_full(), IN_PLAIN_SIGHT[kind])
    if viewer in about.owners and not about.secret and about.exposing and kind == "save":
        # They made the roll, but can't tell what against until a symptom shows.
        return {k: v for k, v in event.in_full().items() if k not in ("entry", "entry_name")}
    return None


def _gm_only(event: Event) -> bool:
    return event.about.hidden or event.kind in GM_ONLY_EVENTS


def _marked(event: Event) -> Json:
    """Says what the GM should not read aloud. A monster's rolls are the GM's without saying so."""
    about, whole = event.about, event.in_full()
    if about.owners and knows(about.owners[0], about, about.owners) and not _gm_only(event):
        return whole  # Most events end here, without being made again for each player.
    if about.owners or about.secret or about.hidden:
        seen = [see_event(player, event) for player in (*about.owners, *about.revealed, ONLOOKER)]
        if whole not in seen:
            whole["withheld"] = "part" if any(seen) else "all"
    return whole


def see_events(viewer: str, events: Iterable[Event]) -> list[Json]:
    return [seen for event in events if (seen := see_event(viewer, event))]
