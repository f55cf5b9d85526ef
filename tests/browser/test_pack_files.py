"""It changes the catalog of every table, so it has a file, and thus a server, to itself."""

from playwright.sync_api import expect

from tests.browser.test_homebrew import PACK


def test_a_saved_file_shows_in_an_open_catalog_and_a_broken_one_is_told(gm, server, tmp_path):
    file = server.data / "packs" / "fungi" / "spores.yaml"
    file.parent.mkdir(parents=True)

    def save(text):
        """In one step, so that the server can't read it half written."""
        (tmp_path / "draft").write_text(text)
        (tmp_path / "draft").replace(file)

    save(PACK)
    expect(gm.entry("Foxfire spores")).to_be_visible()

    save(PACK.replace("exposure", "exposuer"))
    expect(gm.catalog.get_by_role("alert")).to_contain_text("spores.yaml:7: exposuer")
    expect(gm.log).to_contain_text("stays at the last good version")
    expect(gm.entry("Foxfire spores")).to_be_visible()

    save(PACK.replace("Foxfire spores", "Ghost spores"))
    expect(gm.entry("Ghost spores")).to_be_visible()
    expect(gm.catalog.get_by_role("alert")).to_be_hidden()
