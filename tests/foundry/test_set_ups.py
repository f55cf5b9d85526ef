"""The LAN and HTTPS set-ups of docs/foundry.md.

Everything runs on loopback, behind a proxy. Chromium is told which of its ports count as the LAN
and which as the internet, so its own guards apply.
"""

import re
from contextlib import ExitStack

import pytest
import trustme
from playwright.sync_api import expect

from tests.browser.conftest import launch
from tests.caddy import caddy, needs_caddy
from tests.foundry.cast import dnd5e, item, tokens, vials
from tests.foundry.test_evenings import strike
from tests.harness import ROOT, free_port, run
from tests.nginx import needs_nginx, nginx

pytestmark = needs_nginx

# The scheme, the host, and Chromium's name for where it is.
LAN = ("http", "keep.local", "private")
HOSTED = ("https", "keep.example.com", "public")
HOSTED_PLAINLY = ("http", *HOSTED[1:])
BEHIND_CADDY = ("https", "bridge.example.com", "public")
GMS_COMPUTER = None
GUARDS_WEBSOCKETS = 147  # the first Chromium that does


def proxy(scheme, port, to):
    tls = " ssl; ssl_certificate site.pem; ssl_certificate_key site.pem" * (scheme == "https")
    return f"""server {{ listen 127.0.0.1:{port}{tls};
        location / {{ proxy_pass {to}; proxy_http_version 1.1;
            proxy_set_header Host $http_host; proxy_set_header X-Forwarded-Proto $scheme;
            proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection upgrade; }} }}"""


def the_guides_caddyfile(to):
    guide = (ROOT / "docs/foundry.md").read_text(encoding="utf-8")
    (example,) = re.findall(r"```caddyfile\n(.*?)```", guide, re.DOTALL)
    return example.replace("127.0.0.1:8765", to.removeprefix("http://"))


@pytest.fixture
def set_up(open_world, browser, server, tmp_path):
    """Gives a world and its GM, who has pasted the link that `module pair` prints."""
    site = trustme.CA().issue_cert(HOSTED[1])
    site.private_key_and_cert_chain_pem.write_to_path(tmp_path / "site.pem")

    def set_up(foundry, bridge, allow=False):
        rogue = dnd5e("Rogue", item("Dagger", "weapon"), vials("Serpent Venom", 1), owner="pia")
        cast = [rogue, dnd5e("Guard")]
        world = open_world("dnd5e 5.3.3", cast, tokens(*cast), paired=False)
        servers, spaces = [], []

        def place(url, where):
            if where is GMS_COMPUTER:
                return url
            (scheme, host, space), port = where, free_port()
            if where is BEHIND_CADDY:
                stack.enter_context(caddy(tmp_path, port, the_guides_caddyfile(url)))
            else:
                servers.append(proxy(scheme, port, url))
            spaces.append(f"127.0.0.1:{port}={space}")
            return f"{scheme}://{host}:{port}"

        world.hub.url, url = place(world.hub.url, foundry), place(server.url, bridge)
        stack.enter_context(nginx(tmp_path, "".join(servers)))
        world.browser = launch(
            browser.browser_type,
            f"--host-resolver-rules=MAP {LAN[1]} 127.0.0.1, MAP *.example.com 127.0.0.1",
            f"--ip-address-space-overrides={','.join(spaces)}",
            "--ignore-certificate-errors",
        )
        stack.enter_context(world.browser)
        gm = world.join("gm")
        if allow:
            gm.page.context.grant_permissions(["local-network-access"])
        if bridge is BEHIND_CADDY:
            with gm.page.context.new_page() as page:
                manifest = page.goto(f"{url}/module/module.json").json()
            assert manifest["download"] == f"{url}/module/module.zip"
        printed = run("module", "pair", "Keep", "--url", url, "--data", server.data).stdout
        return world, gm.pair(printed.split()[-1])

    with ExitStack() as stack:
        yield set_up


@pytest.mark.parametrize(
    ("foundry", "bridge"),
    [
        pytest.param(LAN, LAN, id="lan"),
        pytest.param(HOSTED, HOSTED, id="behind-nginx"),
        pytest.param(HOSTED, BEHIND_CADDY, id="behind-caddy", marks=needs_caddy),
        pytest.param(HOSTED, GMS_COMPUTER, id="on-the-gms-computer"),
    ],
)
def test_a_poisoned_dagger_works(set_up, foundry, bridge):
    world, gm = set_up(foundry, bridge, allow=bridge is GMS_COMPUTER)
    gm.connected()
    pia = world.join("pia").connected()
    assert pia.run("() => isSecureContext") == (foundry is HOSTED)
    pia.play("sheet", "rogue")
    pia.drag(pia.row("serpent-venom"), pia.row("dagger"))
    world.settle()
    strike(world, pia, gm, "rogue", "dagger", "guard")
    assert pia.value("guard") <= 100 - 4 - 3


@pytest.mark.parametrize(
    ("foundry", "bridge", "advice"),
    [
        (HOSTED_PLAINLY, GMS_COMPUTER, "a page on plain HTTP may not reach"),
        (HOSTED, GMS_COMPUTER, "llow local network access for this site"),
        (HOSTED, LAN, "blocks a page on HTTPS from reaching"),
    ],
    ids=["plain-http", "not-allowed", "mixed"],
)
def test_the_light_says_why_the_browser_blocks_it(set_up, browser, foundry, bridge, advice):
    if int(browser.version.partition(".")[0]) < GUARDS_WEBSOCKETS:
        pytest.skip("This Chromium lets any page reach the local network.")
    _, gm = set_up(foundry, bridge)
    expect(gm.light).to_contain_text("Can't reach the server")
    gm.light.click()
    expect(gm.page.get_by_text(advice)).to_be_visible()
