import re

from tests.browser.road import ten_days_on_the_road
from tests.moves import TOKENS


def test_ten_days_on_the_road(gm, api):
    def sheet(name, x, health=500, **stats):
        stats = TOKENS[0]["stats"] | stats
        sheet = {"id": name.lower(), "name": name, "position": {"x": x, "y": 1}, "stats": stats}
        return sheet | {"health": {"value": health, "max": health}}

    party = [sheet("Fighter", 1, 11, con_save=-40), sheet("Scout", 2, fortitude=-40)]
    party += [sheet("Bard", 3, wil=5, end=8), sheet("Prisoner", 4, con_save=-40) | {"hidden": True}]
    api.do("token.sync", tokens=party)
    for wait in ["9 hours"] * 7 + [0]:
        api.do("affliction.expose", token="bard", affliction="symptom/opium", dice=[15])
        api.do("clock.advance", by=wait)
    api.do("clock.advance", by="1 day", dice=[3, 1, 15])
    assert {"id": "addicted"} in api.view("bard")["conditions"]
    api.do("affliction.expose", token="scout", affliction="staged/fen-shakes")
    for token in ("fighter", "prisoner"):
        api.do("affliction.expose", token=token, affliction="srd5/pale-tincture", dice=[1, 1])

    def on_the_map():
        value = api.view("fighter")["health"]["value"]
        gm.shows("Fighter", f"Health {value} of 11")
        return int(re.search(r"Health (\d+)", gm.token("Fighter").get_attribute("aria-label"))[1])

    ten_days_on_the_road(gm, api, "fighter", on_the_map)
