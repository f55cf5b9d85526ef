"""Placing and clearing gas clouds."""

from vtt_bridge.commands import items
from vtt_bridge.commands.clock import seconds
from vtt_bridge.commands.registry import command
from vtt_bridge.commands.request import Request
from vtt_bridge.errors import Refusal, unknown
from vtt_bridge.rules.state import Position
from vtt_bridge.rules.time import MINUTE
from vtt_bridge.table import clouds
from vtt_bridge.table.draft import Draft
from vtt_bridge.table.state import Cloud

MAX_CLOUDS = 200
# What one thrown dose can do without the GM.
THROWN_RADIUS = 3
THROWN_LASTS = MINUTE


@command("cloud.place", players=True)
def place(request: Request, draft: Draft) -> None:
    request.gm_only("armed", "secret", "cloud")
    shape = {"position", "radius"} & request.fields.keys()
    if len(shape) == 1 or not (shape or "cloud" in request.fields):
        reason = "Expected a position and a radius, or the id of a region as `cloud`."
        raise Refusal("invalid", reason, "position")
    entry = items.spend_doses(request, draft, items.holder(request, draft, 1), 1)
    if entry.cloud_vector is None:
        raise Refusal("against-rules", f"{entry.name} is not a gas.", "affliction")
    lasts: int | None = MINUTE
    if "lasts" in request.fields:
        lasts = None if request["lasts"] is None else seconds(request, draft, "lasts")
    if lasts == 0:
        raise Refusal("invalid", "Expected a time longer than zero.", "lasts")
    radius = request.get("radius", 0)
    too_much = radius > THROWN_RADIUS or lasts is None or lasts > THROWN_LASTS
    if too_much and not request.from_gm:
        reason = f"One dose reaches at most {THROWN_RADIUS} squares, for at most a minute."
        raise Refusal("forbidden", reason)

    name = request.get("cloud") or request.opaque_id()
    old = draft.scene.clouds.get(name)
    draft.game.versions.setdefault(entry.version, entry)
    draft.scene.clouds[name] = cloud = Cloud(
        entry.id,
        entry.version,
        Position(**request["position"]) if "position" in request.fields else None,
        radius,
        None if lasts is None else draft.game.now + lasts,
        request.get("armed", True),
        request.get("secret", False),
    )
    if len(draft.scene.clouds) > MAX_CLOUDS:
        raise Refusal("limit", f"A table holds at most {MAX_CLOUDS} clouds.")
    clouds.report(draft, cloud, gone=False)
    caught = [
        {"cloud": name, "token": token.id}
        for token in sorted(request.table.tokens.values(), key=lambda token: token.id)
        if clouds.covers(name, cloud, token.sheet)
        and not (old and old.entry == entry.id and clouds.covers(name, old, token.sheet))
    ]
    clouds.enter(draft, caught)
    if cloud.armed and not entry.lingers and "lasts" not in request.fields:
        del draft.scene.clouds[name]


def _cloud(draft: Draft, name: str, *place: str | int) -> Cloud:
    if name not in draft.scene.clouds:
        raise unknown("cloud", name, draft.scene.clouds, *place)
    return draft.scene.clouds[name]


@command("cloud.enter")
def enter(request: Request, draft: Draft) -> None:
    for index, entry in enumerate(request["entries"]):
        request.find(entry["token"], "entries", index, "token")
        if _cloud(draft, entry["cloud"], "entries", index, "cloud").armed:
            clouds.enter(draft, [entry])


@command("cloud.remove")
def remove(request: Request, draft: Draft) -> None:
    clouds.report(draft, _cloud(draft, request["cloud"], "cloud"), gone=True)
    del draft.scene.clouds[request["cloud"]]
