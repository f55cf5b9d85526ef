"""The host owns health. We send numbered changes, and keep a mirror."""

from tests.game import Game, human


def bitten(**fields):
    """Two changes of 4 are on their way to a host that counts them."""
    game = Game(human(applied=0, **fields))
    game.expose("ana", "recovery/rattlesnake", dice=[2])
    game.advance("2 hours", dice=[2, 2])
    return game


def host(game, value, **fields):
    game.sync({"id": "ana", "health": {"value": value, "max": 20}, **fields})


def changes(game):
    return [(change["number"], change["amount"]) for change in game.view("ana")["changes"]]


def test_the_mirror_is_the_synced_value_plus_what_is_not_yet_applied():
    game = bitten()
    assert (game.health("ana"), changes(game)) == (12, [(1, -4), (2, -4)])
    host(game, 15, applied=1)  # The host also took 1 from a sword.
    assert (game.health("ana"), changes(game)) == (11, [(2, -4)])


def test_a_sync_without_applied_has_applied_them_all():
    game = bitten()
    host(game, 19)
    assert (game.health("ana"), changes(game)) == (19, [])


def test_a_sync_without_health_leaves_the_changes_waiting():
    game = bitten()
    game.sync({"id": "ana", "name": "Ana"})
    assert (game.health("ana"), changes(game)) == (12, [(1, -4), (2, -4)])


def test_applied_alone_says_that_those_changes_came_out_as_expected():
    game = bitten()
    game.sync({"id": "ana", "applied": 1})
    assert (game.health("ana"), changes(game)) == (12, [(2, -4)])


def test_a_change_is_raw_and_resistance_is_in_the_estimate():
    game = bitten(traits=["resistant:poison"])
    assert (game.health("ana"), changes(game)) == (16, [(1, -4), (2, -4)])


def test_undo_gives_back_what_the_host_really_took_and_keeps_the_rest_of_the_sheet():
    game = bitten()
    taken = [{"change": 1, "amount": -1}, {"change": 2, "amount": -1}]
    host(game, 10, applied=2, taken=taken, name="Ana")
    game.do("history.undo")
    assert (game.health("ana"), changes(game), game.view("ana")["name"]) == (12, [(3, 2)], "Ana")


def test_an_undo_on_its_way_is_corrected_by_what_the_host_took():
    game = bitten()
    game.do("history.undo")
    host(game, 17, applied=2, taken=[{"change": 2, "amount": 0}])
    assert changes(game) == [(3, 4)]


def test_undo_gives_back_no_more_than_was_lost():
    game = Game(human() | {"health": {"value": 1, "max": 20}})
    game.expose("ana", "recovery/bleach", dice=[2])
    game.do("history.undo")
    assert game.health("ana") == 1


def test_changes_do_not_pile_up_where_no_host_counts_them():
    game = Game(human(health=1000, stamina=-50))
    game.expose("ana", "recovery/curare")
    game.advance("100 rounds")
    assert len(changes(game)) == 4
    game.sync({"id": "ana", "health": {"value": 1000, "max": 1000}, "applied": 0})
    assert game.health("ana") == 600
    game.sync({"id": "ana", "health": {"value": 880, "max": 1000}, "applied": 30})
    assert (game.health("ana"), changes(game)[0]) == (600, (97, -268))


def test_a_host_cannot_have_applied_what_was_never_sent():
    sheet = {"id": "ana", "health": {"value": 1, "max": 1}, "applied": 3}
    assert bitten().refused("token.sync", tokens=[sheet])["path"] == "/tokens/0/applied"


def test_a_new_token_takes_up_its_hosts_count():
    game = Game(human(applied=7))
    game.expose("ana", "recovery/bleach", dice=[2])
    assert changes(game) == [(8, -4)]
