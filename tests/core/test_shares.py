"""Which requests are costly, and that one which is run again counts once."""

import pytest

from core.shares import Share, ShareNeeded, Ticket, current_ticket
from games.models import Game
from tests.client import PASSWORD, WIN, Client
from tests.harness.stalls import LONG_LOG


def shares_claimed(send):
    """Runs the request as the server does."""
    ticket = Ticket()
    reset = current_ticket.set(ticket)
    try:
        while True:
            try:
                send()
                return ticket.granted
            except ShareNeeded as needed:
                ticket.granted.add(needed.share)
    finally:
        current_ticket.reset(reset)


COSTLY = {
    "hint": (Share.SEARCH, lambda ada, game, won: ada.do(game, "hint")),
    "analysis": (Share.SEARCH, lambda ada, game, won: ada.get(f"games/{won['id']}/analysis/")),
    "deal": (Share.SEARCH, lambda ada, game, won: ada.start(winnable=True)),
    "replay": (Share.BULK, lambda ada, game, won: ada.get(f"games/{won['id']}/replay/")),
    "export": (Share.BULK, lambda ada, game, won: ada.get("me/export/")),
    "upload": (Share.BULK, lambda ada, game, won: ada.start(seed="4", actions=LONG_LOG)),
    "batch": (Share.BULK, lambda ada, game, won: ada.play(game, LONG_LOG)),
    "sign-up": (Share.PASSWORD, lambda ada, game, won: Client.registered("bob")),
    "deletion": (
        Share.PASSWORD,
        lambda ada, game, won: ada.post("me/delete/", {"password": PASSWORD}, 204),
    ),
}


@pytest.mark.parametrize("name", COSTLY)
def test_costly_work_claims_its_share(ada, name):
    won, game, (share, send) = ada.win(), ada.start_drawn(), COSTLY[name]
    assert shares_claimed(lambda: send(ada, game, won)) == {share}


def test_ordinary_play_claims_none(ada):
    game = ada.start(seed="4")
    ada.do(game, "hint")
    for send in (lambda: ada.do(game, "hint"), lambda: ada.play(game, WIN), ada.win, ada.figures):
        assert shares_claimed(send) == set()


def test_a_request_that_is_run_again_is_charged_once(guest, settings):
    settings.RATES = settings.RATES | {"new_game": (1, 60), "general": (1, 60)}
    assert shares_claimed(lambda: guest.start(winnable=True)) == {Share.SEARCH}
    assert Game.objects.count() == 1
