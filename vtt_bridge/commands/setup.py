"""The table itself: its settings, and what a client reads on connecting."""

from collections.abc import Callable

from vtt_bridge.catalog.own import MAX_FAULTS
from vtt_bridge.commands.registry import command, query
from vtt_bridge.commands.request import Request
from vtt_bridge.errors import Json, Refusal, inside, unknown
from vtt_bridge.rules.catalog import Catalog
from vtt_bridge.rules.settings import check_setting
from vtt_bridge.table.draft import Draft
from vtt_bridge.table.news import secrecy, views
from vtt_bridge.table.news.messages import encoded, pages


@command("table.configure")
def configure(request: Request, draft: Draft) -> None:
    world = request.table.header.world
    with inside("settings"):
        check_settings(request.catalog, request["settings"])
        for name in request["settings"].keys() & world.settings.keys() if world else ():
            raise Refusal("forbidden", "The paired world decides this. Change it there.", name)
    # A setting that stays as it is must leave nothing to undo.
    held = draft.game.settings
    draft.scene.settings |= {name: v for name, v in request["settings"].items() if v != held[name]}
    draft.apply_settings()


def check_settings(catalog: Catalog, settings: Json) -> None:
    for name, value in settings.items():
        with inside(name):
            if name not in catalog.settings:
                raise unknown("setting", name, catalog.settings)
            check_setting(catalog.settings[name], value)


def _page(request: Request, field: str, ids: list[str], view: Callable[[str], object]) -> Json:
    """As many as fit in one message, from where the last page stopped."""
    left = sorted(name for name in ids if name > request.get("after", ""))
    page = next(pages(encoded(view(name)) for name in left))
    return {field: page} | ({"next": left[len(page) - 1]} if len(page) < len(left) else {})


@query("table.snapshot", players=True)
def snapshot(request: Request) -> Json:
    viewer, table, catalog = request.viewer, request.table, request.catalog
    visible = [token.id for token in table.tokens.values() if secrecy.sees(viewer, token)]
    return {
        "viewer": {"role": "gm"} if request.from_gm else {"role": "player", "user": viewer},
        "table_id": table.id,
        "table": secrecy.see_table(viewer, table, catalog),
    } | _page(
        request,
        "tokens",
        visible,
        lambda name: secrecy.see_token(viewer, table.tokens[name], table, catalog),
    )


@query("catalog.list", players=True)
def catalog_list(request: Request) -> Json:
    catalog = secrecy.see_catalog(request.viewer, request.table, request.catalog)
    entries = list(catalog.entries)
    first_page = "after" not in request.fields
    return {
        "packs": [
            {"id": name, "entries": [entry["id"] for entry in pack.entries]}
            for name, pack in catalog.packs.items()
            if first_page
        ],
        "faults": catalog.faults[:MAX_FAULTS] if first_page else [],
        "conditions": list(catalog.conditions.values()),
        "treatments": list(catalog.treatments.values()),
        "rule_sets": [
            {"id": rules.id, "name": rules.name, "stats": rules.stats, "words": dict(rules.words)}
            | {"treatments": request.catalog.treatments_of[rules.id]}
            for rules in catalog.rule_sets.values()
        ],
        "settings": [views.setting_view(*item) for item in catalog.settings.items()],
    } | _page(request, "entries", entries, lambda name: views.entry_view(catalog.entries[name]))
