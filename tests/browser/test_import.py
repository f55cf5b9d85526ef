from playwright.sync_api import expect


def paste(gm, text):
    gm.field("Stat block").fill(text)
    gm.click("Read it")


def test_the_paste_box_says_why_text_makes_no_entry_and_what_it_assumed(gm):
    gm.click("Paste")
    expect(gm.field("Stat block")).to_be_focused()
    paste(gm, "Buy milk.")
    expect(gm.dialog.get_by_role("alert")).to_contain_text("not a stat block")

    gm.field("Name, if the block has none").fill("Moth Kiss")
    paste(gm, "Saving Throw DC 15; Stage 1 dazzled and &lt;img src=x&gt; (1 round)")
    expect(gm.dialog.get_by_role("heading", name="Moth Kiss")).to_be_visible()
    expect(gm.dialog.get_by_role("region", name="not understood")).to_contain_text("<img src=x>")
    expect(gm.dialog.get_by_role("region", name="assumed")).to_contain_text("so it is Fortitude")
    gm.click("Cancel")
    expect(gm.entry("Moth Kiss")).to_have_count(0)
