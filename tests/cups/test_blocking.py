"""A block keeps each of two players out of the other's cups."""

import pytest

from accounts.models import Block
from tests.client import WINNING_SEED, Client, finding, part
from tests.cups.helpers import GIVE_UP, finish, look, standings
from tests.moderation.staff import id_of


@pytest.fixture(params=["the owner blocks", "the visitor blocks"])
def visitor_blocks(request):
    return request.param == "the visitor blocks"


@pytest.fixture
def block(ada, bob, visitor_blocks):
    """Ada owns the cups, and Bob is the visitor."""
    blocker, blocked = (bob, ada) if visitor_blocks else (ada, bob)
    return lambda method="PUT": blocker.call(method, f"me/blocks/{id_of(blocked)}/", expect=204)


def test_a_block_frees_the_seat_and_only_the_blocker_is_told_why(ada, bob, block, visitor_blocks):
    cup = ada.host(max_players=2)
    bob.join(cup)
    block(), block()
    assert part(look(bob, cup), "joined", "players") == (False, 1)
    bob.enter(cup, expect="forbidden")
    refusal = bob.post(f"cups/{cup['code']}/join/", expect="forbidden")
    assert ("block" in refusal["detail"]) == visitor_blocks
    block("DELETE")
    bob.join(cup), bob.enter(cup)


def test_a_seat_that_outlasted_a_block_gets_no_deal(ada, bob):
    cup = ada.host()
    bob.join(cup)
    Block.objects.create(blocker_id=id_of(ada), blocked_id=id_of(bob))
    bob.enter(cup, expect="forbidden")


def test_a_block_cannot_stop_a_player_who_has_begun(ada, bob, block):
    cup = ada.host(deals=2)
    finish(bob, cup)
    block()
    finish(bob, cup, deal=1)
    assert part(standings(bob, cup)["me"], "rank", "wins") == (1, 2)


def test_a_third_players_cup_and_a_closed_one_keep_both(ada, bob, block, clock):
    closed = ada.host(length_minutes=1)
    bob.join(closed)
    clock.advance(minutes=1)
    cup = Client.registered("cyrus").host()
    ada.join(cup), bob.join(cup)
    block()
    assert (look(bob, closed)["players"], look(bob, cup)["players"]) == (2, 3)
    bob.enter(cup)


def test_a_third_players_invitation_is_withdrawn(ada, bob, guest, block):
    cup = ada.host()
    guest.join(cup)
    guest.call("PUT", f"cups/{cup['code']}/invitations/{id_of(bob)}/", expect=204)
    assert len(bob.get("me/inbox/")["results"]) == 1
    block()
    assert bob.get("me/inbox/")["results"] == []


@pytest.mark.parametrize("block_comes_first", [True, False])
def test_a_rematch_is_not_offered_across_a_block(
    ada, bob, guest, block, visitor_blocks, block_comes_first
):
    cup = bob.host(max_players=3)
    path = f"cups/{cup['code']}/rematch/"
    for player in (ada, bob, guest):
        finish(player, cup, GIVE_UP)
    if block_comes_first:
        block()
    with finding(WINNING_SEED):
        made = ada.post(path, expect=201)
    block()
    for shown in (look(bob, cup), standings(bob, cup)["cup"], *bob.get("cups/")["results"]):
        assert part(shown, "rematch", "rematch_blocked") == (None, visitor_blocks)
    assert "cup_rematch" not in [notice["type"] for notice in bob.get("me/inbox/")["results"]]
    bob.post(path, expect="forbidden")
    assert standings(guest, cup)["cup"]["rematch"] == guest.post(path)["code"] == made["code"]


def test_a_player_who_has_begun_the_rematch_keeps_the_link_to_it(ada, bob, block):
    cup = bob.host(max_players=2)
    finish(ada, cup, GIVE_UP), finish(bob, cup, GIVE_UP)
    with finding(WINNING_SEED):
        made = ada.post(f"cups/{cup['code']}/rematch/", expect=201)
    finish(bob, made, GIVE_UP)
    block()
    for shown in (look(bob, cup), standings(bob, cup)["cup"]):
        assert part(shown, "rematch", "rematch_blocked") == (made["code"], False)
