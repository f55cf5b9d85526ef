"""Actors as the game systems store them, cut down to what the module reads.

The dice are real, so a save's bonus is either hopeless or certain wherever the result matters.
"""

HOPELESS, CERTAIN = -40, 40


def item(name, kind, **system):
    return {"_id": name.lower().replace(" ", "-"), "name": name, "type": kind, "system": system}


def actor(name, system, *items, owner=None):
    return {
        "_id": name.lower(),
        "name": name,
        "type": "character" if owner else "npc",
        "ownership": {owner: 3} if owner else {},
        "system": system,
        "items": list(items),
    }


def dnd5e(name, *items, hp=100, save=HOPELESS, kind="humanoid", owner=None, **defences):
    system = {
        "abilities": {"con": {"value": 10, "bonuses": {"save": str(save)}}},
        "attributes": {"hp": {"value": hp, "max": hp, "temp": 0, "tempmax": 0}, "exhaustion": 0},
        "details": {"type": {"value": kind}},
        "traits": {trait: {"value": defences.get(trait, [])} for trait in ("di", "dr", "ci")},
    }
    return actor(name, system, *items, owner=owner)


def vials(name, count):
    return item(name, "consumable", type={"value": "poison"}, quantity=count)


def pf2e(name, *items, hp=100, save=HOPELESS, owner=None, hero_points=0, **attributes):
    system = {
        "attributes": {"hp": {"value": hp, "max": hp, "temp": 0}, **attributes},
        "details": {"level": {"value": 1}},
        "resources": {"heroPoints": {"value": hero_points}},
        "saves": {name: {"value": save} for name in ("fortitude", "reflex", "will")},
        "traits": {"value": ["humanoid"]},
    }
    return actor(name, system, *items, owner=owner)


def tokens(*actors, copies=1, y=100, start=0):
    """A player's actor is linked. The rest are not, and several copies are numbered."""
    placed = [(one, n) for one in actors for n in range(1, copies + 1)]
    return [
        {
            "_id": one["_id"] + (str(n) if copies > 1 else ""),
            "name": one["name"] + (f" {n}" if copies > 1 else ""),
            "actorId": one["_id"],
            "actorLink": bool(one["ownership"]),
            "x": 100 + 70 * place,
            "y": y,
        }
        for place, (one, n) in enumerate(placed, start)
    ]
