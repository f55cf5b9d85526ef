from tests.game import Game


def token(health=30, token_id="ana", traits=(), **stats):
    sheet = {"id": token_id, "stats": stats, "traits": list(traits)}
    return sheet | {"health": {"value": health, "max": health}}


def odds(victim, entry, settings=None, **fields):
    """The forecast of an entry, which is an id or an unsaved draft."""
    game = Game(victim)
    if settings:
        game.do("table.configure", settings=settings)
    which = {"affliction" if isinstance(entry, str) else "entry": entry}
    return game.do("forecast.exposure", token=victim["id"], **which, **fields)["forecast"]
