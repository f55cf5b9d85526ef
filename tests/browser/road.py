"""Ten days on the road, as a GM plays it in either host. The fighter has Pale Tincture."""

from playwright.sync_api import expect

DAY = 86_400


def ten_days_on_the_road(gm, api, fighter, sheet_health, settle=lambda: None):
    """`sheet_health` reads the fighter's hit points from the host."""

    def state():
        settle()
        snapshot = api.do("table.snapshot")
        kept = ("health", "conditions", "afflictions", "aftereffects", "stats")
        assert sheet_health() == api.view(fighter)["health"]["value"]
        return snapshot["time"], [[token[name] for name in kept] for token in snapshot["tokens"]]

    def skip(length):
        gm.field("How long").fill(length)
        gm.submit("Move the clock")

    start = state()
    gm.click("Skip…")
    gm.field("How long").fill("10 days")
    gm.click("Preview")
    expect(gm.dialog).to_contain_text("1 token is likely to go down.")
    skip("10 days")
    expect(gm.log.get_by_text("Fighter: 10 saves, 10 failed")).to_have_count(1)
    expect(gm.log.get_by_text("Prisoner: 10 saves")).to_have_count(1)
    ten_days = state()
    assert (ten_days[0] - start[0], sheet_health()) == (10 * DAY, 0)
    told = (event for entry in api.do("history.list")["entries"] for event in entry["events"])
    (down,) = (event["down"] for event in told if "down" in event)

    gm.click("Go back to just before Fighter went down")
    expect(gm.dialog).to_contain_text("The skip will stop one second before")
    gm.submit("Go back")
    assert state()[0] == down - 1
    saved = sheet_health()
    assert saved > 0
    api.do("affliction.treat", token=fighter, affliction="srd5/pale-tincture", treatment="heal")
    days = gm.log.get_by_text("The clock moves on 1 day", exact=True)
    earlier = days.count()
    gm.click("+ Day")
    expect(days).to_have_count(earlier + 1)
    assert (state()[0], sheet_health()) == (down - 1 + DAY, saved)

    # The GM meant one day, and goes back to the first line of the skip that still stands.
    shorter = gm.log.get_by_role("listitem").filter(has_text="The GM went back")
    shorter.get_by_role("button", name="Go back to before this").first.click()
    gm.submit("Go back")
    assert state() == start
    for length in ("1 day", "9 days"):
        gm.click("Skip…")
        skip(length)
    assert state() == ten_days
