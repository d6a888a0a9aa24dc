"""Each change here is made as a server of 1.0.0 makes it, knowing no newer column or board."""

from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from accounts.models import Player
from games.models import Game
from moderation.verdicts import restore, void
from stats.models import Delta, Entry
from tests.client import PASSWORD, Client
from tests.cups.helpers import finish
from tests.moderation.staff import by_staff, id_of
from tests.players.verifying import verify

pytestmark = pytest.mark.django_db(transaction=True)


def test_it_completes_what_an_old_server_wrote_and_leaves_the_rest(ada, bob, guest, clock):
    for player in (ada, bob, guest):
        player.win(clock, daily=True)
    voided, restored = ada.win(clock), ada.win(clock)
    in_cup = finish(ada, ada.host(), clock=clock)
    void(id_of(ada), [voided["id"], restored["id"], in_cup["id"]], by_staff())
    restore(id_of(ada), [restored["id"]], by_staff())

    Game.objects.filter(pk=voided["id"]).update(sanction="")
    Game.objects.filter(pk=restored["id"]).update(sanction="voided")
    entry = Entry.objects.get(player=id_of(ada), board__contains="daily_cards")
    Delta.objects.create(board=entry.board, score=entry.score, change=-1)
    entry.delete()
    Player.objects.filter(username="ada").update(look=None, folded_look=None)
    Player.objects.filter(username="bob").update(username="rob", username_key="rob")
    with pytest.raises(CommandError, match="Differences that remain"):
        call_command("verify", stdout=StringIO())

    call_command("catch_up", stdout=StringIO())
    assert "No differences" in verify()
    for name, expect in (("аda", "username_taken"), ("rоb", "username_taken"), ("bob", 201)):
        Client().post("auth/register/", {"username": name, "password": PASSWORD}, expect)
