"""Changes to an account, beside whatever else its devices may send."""

import pytest

from accounts.models import Identity, Player
from accounts.reset_links import mailed_link
from games.models import Game
from players.deletion import purge_deleted_players
from tests.accounts.test_passwords import NEW
from tests.client import LOSS, PASSWORD, WIN, Client
from tests.games.play.test_races import ROUNDS, action, race, request
from tests.harness.mock_provider import MockProvider
from tests.players.verifying import verify

pytestmark = [pytest.mark.postgresql, pytest.mark.django_db(transaction=True)]


def merging(player, guest):
    return lambda: Client(player.token).post("me/merge/", {"guest_token": guest.token})["games"]


def test_no_game_is_lost_or_counted_twice_whatever_races_with_a_merge(ada):
    dealt = 0
    for _ in range(2 * ROUNDS):
        guest = Client.guest()
        ending, own = (each.play(each.start_drawn(), WIN[:-1]) for each in (guest, ada))
        going_on = guest.start(variant="classic", seed="1")
        once, twice, *statuses, uploaded = race(
            *[merging(ada, guest)] * 2,
            action(ada, own, "actions", actions=WIN[-1:]),
            action(guest, ending, "actions", actions=WIN[-1:]),
            action(guest, going_on, "moves", card="JS"),
            request(guest, "games/", {"variant": "mini", "seed": "2", "actions": LOSS}),
        )
        assert set(statuses) <= {200, 401, 404, 409}
        assert sorted([once, twice]) == [0, {201: 3, 401: 2}[uploaded]]
        dealt += once + twice + 1
        while purge_deleted_players():
            pass
    assert Game.objects.filter(player__username="ada").count() == Game.objects.count() == dealt
    ended = Game.objects.filter(variant="mini").exclude(status="active")
    assert ada.figures()["played"] == ended.count()
    assert "No differences" in verify()


def test_a_guest_goes_one_way_only(ada, bob):
    for number in range(ROUNDS):
        guest = Client.guest()
        guest.win()
        register = request(
            guest, "auth/register/", {"username": f"g{number}", "password": PASSWORD}
        )
        reset = request(ada, "me/stats/", method="DELETE")
        to_ada, to_bob, status, _ = race(merging(ada, guest), merging(bob, guest), register, reset)
        assert (to_ada, to_bob, status) in [(1, 0, 401), (0, 1, 401), (0, 0, 201)]
    assert "No differences" in verify()


def test_a_double_click_gets_the_same_answer_twice(anyone, studio):
    for number in range(ROUNDS):
        name = {"username": f"p{number}"}
        external = request(anyone, "auth/external/", studio.proof(str(number)) | name)
        assert sorted(race(external, external)) == [200, 201]
        upgrade = request(Client.guest(), "auth/external/", studio.proof(f"guest {number}"))
        assert sorted(race(upgrade, upgrade)) == [200, 201]
        credentials = {"username": f"r{number}", "password": PASSWORD}
        assert sorted(race(*[request(anyone, "auth/register/", credentials)] * 2)) == [200, 201]
        player = Client(anyone.post("auth/login/", credentials)["token"])
        change = request(player, "auth/password/", {"old_password": PASSWORD, "new_password": NEW})
        assert race(change, change) == [204, 204]
        token = mailed_link(Player.objects.named(f"r{number}"), "").partition("=")[2]
        reset = request(
            anyone, "auth/password/reset/confirm/", {"token": token, "new_password": NEW}
        )
        assert race(reset, reset) == [204, 204]
    assert Player.objects.count() == 3 * ROUNDS


def test_two_unlinks_leave_one_credential(anyone, studio, settings):
    with MockProvider("other") as other:
        settings.PROVIDERS["other"] = other.configured
        for subject in map(str, range(ROUNDS)):
            player = Client(anyone.post("auth/external/", studio.proof(subject), 201)["token"])
            player.post(
                "me/identities/", other.proof(subject) | {"confirm": studio.proof(subject)}, 201
            )
            unlinks = (
                request(
                    player, f"me/identities/{each.id}/unlink/", {"confirm": each.proof(subject)}
                )
                for each in (studio, other)
            )
            assert sorted(race(*unlinks)) == [204, 409]
    assert Identity.objects.count() == ROUNDS


def test_of_two_look_alikes_one_gets_its_name(anyone):
    for number in range(ROUNDS):
        names = (f"ada{number}", f"аda{number}")
        requests = (
            request(anyone, "auth/register/", {"username": n, "password": PASSWORD}) for n in names
        )
        assert sorted(race(*requests)) == [201, 409]


def test_no_follow_outlasts_a_block(ada, bob):
    path = f"me/blocks/{bob.get('me/')['id']}/"
    for _ in range(ROUNDS):
        race(request(ada, path, method="PUT"), request(bob, "me/following/ada/", method="PUT"))
        assert bob.get("me/following/")["results"] == []
        ada.call("DELETE", path, expect=204)


def test_a_block_beside_a_first_deal_leaves_no_game_without_a_seat(ada, bob):
    path = f"me/blocks/{bob.get('me/')['id']}/"
    for _ in range(ROUNDS):
        code = ada.host()["code"]
        bob.join({"code": code})
        race(request(ada, path, method="PUT"), request(bob, "games/", {"cup": code}))
        has_game = any(game["cup"] == code for game in bob.get("games/")["results"])
        assert bob.get(f"cups/{code}/")["joined"] == has_game
        ada.call("DELETE", path, expect=204)
