"""The numbers in one answer about a daily agree with each other."""

from dailies import summary
from tests.client import PASSWORD, Client, part


def daily(player):
    return player.get("daily/?variant=mini")


def place(player):
    return part(daily(player)["ranking"], "rank", "rank_if_listed", "total")


def test_a_guest_has_no_rank_but_the_one_that_they_would_have(ada, bob, guest, anyone, clock):
    loser, playing = Client.registered("eve"), Client.registered("kim")
    for player, seconds in ((ada, 60), (guest, 70), (bob, 80)):
        player.win(clock, seconds, daily=True)
    lost = loser.do(loser.start(daily=True), "abandon")
    playing.start(daily=True)
    assert list(map(place, (ada, guest, bob, loser, playing, anyone))) == [
        *[(1, None, 3), (None, 2, 3), (2, None, 3), (3, None, 3)],
        *[(None, None, 3)] * 2,
    ]
    shown = daily(anyone)
    assert (shown["players"], shown["wins"], shown["ranking"]["wins"]) == (5, 3, 2)
    spread = [part(each, "cards_placed", "players") for each in shown["ranking"]["spread"]]
    assert spread == [(24, 2), (lost["cards_placed"], 1)]
    guest.post("auth/register/", {"username": "new", "password": PASSWORD}, 201)
    assert (place(guest), place(bob)) == ((2, None, 4), (3, None, 4))


def test_a_cached_turnout_is_never_below_the_ranking(ada, bob, clock, monkeypatch):
    monkeypatch.setattr(summary, "CROWD", 1)
    ada.win(clock, 20, daily=True)
    daily(ada)
    bob.win(clock, 30, daily=True)
    assert (*part(daily(bob), "players", "wins"), *place(bob)) == (2, 2, 2, None, 2)
