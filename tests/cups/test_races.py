import pytest

from cups.models import Cup
from games.play.locks import settle
from moderation.verdicts import void
from tests.client import WIN, Client
from tests.cups.helpers import GIVE_UP, finish, look
from tests.games.play.test_races import ROUNDS, action, race, request
from tests.moderation.staff import by_staff, id_of

pytestmark = [pytest.mark.postgresql, pytest.mark.django_db(transaction=True)]


def test_the_last_place_goes_to_one(ada):
    for _ in range(ROUNDS):
        cup = ada.host(max_players=2)
        joins = [request(Client.guest(), f"cups/{cup['code']}/join/", {}) for _ in range(3)]
        assert sorted(race(*joins)) == [200, 409, 409]


def test_a_key_makes_one_cup_and_a_cup_one_rematch(ada, bob, clock):
    def host():
        return Client(ada.token).post("cups/", {"variant": "mini"}, 201, **{"Idempotency-Key": "k"})

    cup, again = race(host, host)
    assert cup == again
    bob.join(cup)
    clock.advance(hours=48)
    asks = [request(player, f"cups/{cup['code']}/rematch/", {}) for player in (ada, bob)]
    assert (sorted(race(*asks)), Cup.objects.count()) == ([200, 201], 2)


def test_a_removed_player_has_seen_no_deal(ada, bob):
    for _ in range(ROUNDS):
        cup = ada.host()
        bob.join(cup)
        path = f"cups/{cup['code']}/players/{id_of(bob)}/"
        statuses = race(
            lambda path=path: Client(ada.token).send("DELETE", path).status_code,
            request(bob, "games/", {"cup": cup["code"]}),
        )
        assert statuses in ([204, 403], [409, 201])


def test_the_last_two_endings_close_the_cup_beside_a_verdict_and_a_merge(ada, bob):
    for _ in range(ROUNDS):
        cup, guests = ada.host(max_players=4), [Client.guest() for _ in range(3)]
        won, ada_id = finish(ada, cup), id_of(ada)
        finish(guests.pop(), cup, GIVE_UP)
        games = [guest.join(cup) and guest.enter(cup) for guest in guests]
        merged = Client.guest()
        merged.join(ada.host())
        outcomes = race(
            *(action(*pair, "actions", actions=WIN) for pair in zip(guests, games, strict=True)),
            lambda won=won, ada_id=ada_id: void(ada_id, [won["id"]], by_staff()),
            request(bob, "me/merge/", {"guest_token": merged.token}),
        )
        assert (outcomes, look(ada, cup)["status"]) == ([200, 200, 1, 200], "closed")


def test_games_that_expire_in_opposite_orders_do_not_deadlock(ada, bob, clock):
    for _ in range(ROUNDS):
        cups = [ada.host() for _ in range(3)]
        for player, order in ((ada, cups), (bob, cups[::-1])):
            for cup in order:
                clock.advance(seconds=1)
                player.join(cup), player.enter(cup)
        clock.advance(hours=48)
        race(*(lambda each=each: settle(each, clock.now) for each in (id_of(ada), id_of(bob))))
    assert set(Cup.objects.values_list("finished", flat=True)) == {2}
