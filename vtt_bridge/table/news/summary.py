"""A long skip in one line for each token."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec import structs

from vtt_bridge.errors import Json
from vtt_bridge.rules.effects import DOWN
from vtt_bridge.rules.events import About, Event
from vtt_bridge.rules.state import Condition

# A summary only counts these or adds them up, so their order does not matter.
ADDED_UP = frozenset(("save", "roll", "damage"))


def condense(events: Iterable[Event]) -> list[tuple[Event, int]]:
    """Events that differ only in their numbers become one, with how many it stands for."""
    condensed = []
    alike: dict[tuple[About, str, str | None], list[Event]] = defaultdict(list)
    for event in events:
        if event.kind in ADDED_UP:
            alike[event.about, event.kind, event.facts.get("outcome")].append(event)
        else:
            condensed.append((event, 1))
    for group in alike.values():
        event = group[0]
        if event.kind == "damage":
            amount = sum([each.facts["amount"] for each in group])
            event = structs.replace(event, facts={"amount": amount})
        condensed.append((event, len(group)))
    return condensed


def summarise(seen: list[tuple[Json, int]], so_far: Json | None) -> Json:
    """Takes one token's events as a viewer sees them, so it holds nothing that they may not."""
    about, _ = seen[0]
    summary: Json = dict(so_far or {"kind": "summary", "token": about["token"]})
    saves, failed, damage = (summary.get(count, 0) for count in ("saves", "failed", "damage"))
    ended, paused = list(summary.get("ended", ())), list(summary.get("paused", ()))
    gained: dict[str, Condition] = {c.id: c for c in summary.get("gained", ())}
    lost: dict[str, Condition] = {c.id: c for c in summary.get("lost", ())}
    for event, count in seen:
        match event["kind"]:
            case "save":
                saves += count
                failed += 0 if event["outcome"].endswith("success") else count
            case "damage":
                damage += event["amount"]
            case "wound" if not event["healed"]:
                summary["wounds"] = summary.get("wounds", 0) + 1
            case "ended" if event["entry_name"] not in ended:
                ended.append(event["entry_name"])
            case "paused" if event["stat"] not in paused:
                paused.append(event["stat"])
            case "cut-short":
                summary["cut_short"] = event["reason"]
            case "conditions":
                for condition in event["gained"]:
                    gained[condition.id] = condition
                    lost.pop(condition.id, None)
                    if condition == DOWN:
                        summary.setdefault("down", event["time"])
                for condition in event["lost"]:
                    gained.pop(condition.id, None)
                    lost[condition.id] = condition
    marks = {event.get("withheld") for event, _ in seen}
    if so_far:
        marks.add(so_far.get("withheld"))
    if any(marks):
        summary["withheld"] = "all" if marks == {"all"} else "part"
    return summary | {
        "name": about["name"],
        "ended": ended,
        "paused": paused,
        "saves": saves,
        "failed": failed,
        "damage": damage,
        "gained": list(gained.values()),
        "lost": list(lost.values()),
    }
