from playwright.sync_api import expect


def test_a_command_made_offline_lands_once(server, table, gm):
    server.stop()
    expect(gm.status).to_contain_text("No connection")
    gm.click("+ Hour")
    expect(gm.status).to_contain_text("1 action waiting")
    server.start()
    expect(gm.log.get_by_text("The clock moves on 1 hour")).to_have_count(1)
    assert server.connect(table["key"]).do("table.snapshot")["time"] == 3600


def test_a_command_whose_answer_was_lost_lands_once(visit, server, table, api):
    sent = []

    def relay(page_side):
        server_side = page_side.connect_to_server()

        def forward(message):
            server_side.send(message)
            if "clock.advance" in message:
                sent.append(message)
                if len(sent) == 1:
                    server_side.on_message(lambda _: page_side.close())

        page_side.on_message(forward)

    gm = visit("about:blank")
    gm.page.route_web_socket("**/socket.io/**", relay)
    gm.page.goto(server.link(table))
    gm.connected().click("+ Hour")
    expect(gm.log.get_by_text("The clock moves on 1 hour")).to_have_count(1)
    assert len(sent) == 2
    assert api.do("table.snapshot")["time"] == 3600


def test_a_wrong_or_missing_key_gets_a_plain_page(visit, server, table):
    for link in (server.url, server.link({**table, "key": "not-a-key"})):
        expect(visit(link).page.get_by_text("vtt-bridge table link")).to_be_visible()


def test_the_gms_key_is_out_of_sight_and_outlives_an_invite(visit, server, table, gm, invite_link):
    assert table["key"] not in gm.page.url
    player = visit(invite_link, beside=gm).connected()
    player.page.reload()
    expect(player.connected().catalog).to_be_hidden()

    gm.page.reload()
    expect(gm.catalog).to_be_visible()
    expect(visit(server.url, beside=gm).catalog).to_be_visible()


def test_no_request_has_a_key_in_its_url(visit, server, table):
    gm, urls = visit("about:blank"), []
    for kind in ("request", "websocket"):
        gm.page.on(kind, lambda sent: urls.append(sent.url.partition("#")[0]))
    gm.page.goto(server.link(table))
    gm.connected()
    assert any("socket.io" in url for url in urls)
    assert not any(table["key"] in url for url in urls)
