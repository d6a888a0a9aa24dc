from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from accounts.models import Player
from core.refusals import NotAuthenticated


class PlayerGone(NotAuthenticated):
    """This account has been deleted."""


@contextmanager
def locked_account(player_id: int) -> Iterator[Player]:
    """A transaction that holds the player's row. For games and figures, use `locked_player`.

    It lets foreign-key checks pass, since they would deadlock with it.
    """
    with transaction.atomic():
        try:
            player = Player.objects.select_for_update(no_key=True).get(pk=player_id)
        except Player.DoesNotExist:
            raise PlayerGone from None
        yield player
