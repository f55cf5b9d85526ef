"""Gas clouds: who is inside, and when they breathe it."""

import math

from vtt_bridge.errors import Json
from vtt_bridge.rules import exposure
from vtt_bridge.rules.entry import Exposure
from vtt_bridge.rules.state import Sheet, Timer, Token
from vtt_bridge.rules.victim import Victim
from vtt_bridge.table.clock import timing
from vtt_bridge.table.draft import Draft
from vtt_bridge.table.state import Cloud, Scene


def covers(name: str, cloud: Cloud, sheet: Sheet) -> bool:
    at, centre = sheet.position, cloud.position
    if not cloud.armed or centre is None:
        return cloud.armed and name in sheet.regions
    return at is not None and math.hypot(at.x - centre.x, at.y - centre.y) <= cloud.radius


def around(scene: Scene, sheet: Sheet) -> list[str]:
    return [name for name, cloud in scene.clouds.items() if covers(name, cloud, sheet)]


def entered(scene: Scene, token: Token, before: Sheet) -> list[Json]:
    """In the shape of `cloud.enter`. Only where a move ends counts, as the map knows no paths."""
    inside = around(scene, token.sheet)
    fresh = (name for name in inside if not covers(name, scene.clouds[name], before))
    return [{"cloud": name, "token": token.id} for name in fresh]


def enter(draft: Draft, entries: list[Json]) -> None:
    turn = draft.game.settings["round"]
    for entry in entries:
        victim = draft.victim(entry["token"])
        victim.token.body.clouds[entry["cloud"]] = Timer(draft.game.now + turn, turn)
        expose(draft, victim, entry["cloud"])


def expose(draft: Draft, victim: Victim, name: str) -> None:
    cloud = draft.scene.clouds[name]
    entry = draft.game.versions[cloud.version]
    how = Exposure(vector=entry.cloud_vector, secret=cloud.secret)
    exposure.expose(victim, entry, how, never_refuse=True)


def spares(draft: Draft, victim: Victim, name: str) -> bool:
    """Whether staying inside does nothing. It never exposes a token that has the gas already."""
    entry = draft.game.versions[draft.scene.clouds[name].version]
    return bool(
        timing.pause(victim.token, victim.down, entry)
        or exposure.spared_by(victim, entry, exposure.protections(entry, entry.cloud_vector))
        or any(case.entry == entry.id and not case.over for case in victim.token.body.cases)
    )


def timers(draft: Draft, victim: Victim) -> dict[str, Timer]:
    """For the clouds that it stands in. Undo leaves positions alone, so one may have no timer."""
    body, now, turn = victim.token.body, draft.game.now, draft.game.settings["round"]
    inside = around(draft.scene, victim.token.sheet)
    body.clouds = {name: body.clouds.get(name) or Timer(now + turn, turn) for name in inside}
    for timer in body.clouds.values():
        timing.pass_over(timer, now - turn + 1)
    return body.clouds


def report(draft: Draft, cloud: Cloud, gone: bool, **facts: int) -> None:
    unseen = cloud.secret or not cloud.armed
    name = draft.game.versions[cloud.version].name
    draft.report(
        "cloud", () if unseen else None, gone=gone, entry=cloud.entry, entry_name=name, **facts
    )


def clear_ended(draft: Draft) -> None:
    for name, cloud in list(draft.scene.clouds.items()):
        if cloud.ends is not None and cloud.ends <= draft.game.now:
            report(draft, draft.scene.clouds.pop(name), gone=True, time=cloud.ends)
