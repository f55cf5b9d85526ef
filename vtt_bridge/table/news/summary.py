"""A long skip in one line for each token."""

from vtt_bridge.errors import Json
from vtt_bridge.rules.effects import DOWN
from vtt_bridge.rules.state import Condition


def summarise(events: list[Json], so_far: Json | None) -> Json:
    """Takes one token's events as a viewer sees them, so it holds nothing that they may not."""
    summary: Json = dict(so_far or {"kind": "summary", "token": events[0]["token"]})
    saves, failed, damage = (summary.get(count, 0) for count in ("saves", "failed", "damage"))
    ended, paused = (list(summary.get(names, ())) for names in ("ended", "paused"))
    gained: dict[str, Condition] = {c.id: c for c in summary.get("gained", ())}
    lost: dict[str, Condition] = {c.id: c for c in summary.get("lost", ())}
    for event in events:
        match event["kind"]:
            case "save":
                saves += 1
                failed += not event["outcome"].endswith("success")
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
    return summary | {
        "name": events[0]["name"],
        "ended": ended,
        "paused": paused,
        "saves": saves,
        "failed": failed,
        "damage": damage,
        "gained": list(gained.values()),
        "lost": list(lost.values()),
    }
