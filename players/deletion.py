"""Deletes players."""

from contextlib import suppress

from django.conf import settings
from django.utils import timezone

from accounts.credentials import locked_with_same_password
from accounts.locking import PlayerGone
from accounts.models import Player
from accounts.refusals import BadCredentials
from games.models import Deal, Game
from stats.leaderboards.entries import relist

GUEST_BATCH = 50
DELETE_BATCH = 500


def delete_player(checked: Player) -> None:
    """Refuses if the password has changed since the caller checked it, or a guest has got one."""
    with locked_with_same_password(checked, to_delete=True) as player:
        player.delisted = True
        relist(player)
        # Locked, so that no move appends to a log that is being deleted.
        games = player.games.select_for_update().values_list("pk", "deal_id")
        while batch := dict(games[:DELETE_BATCH]):
            Game.objects.filter(pk__in=batch).delete()
            Deal.objects.filter(pk__in=batch.values(), daily_date=None, shared_until=None).delete()
        player.delete()


def clear_unused_guests() -> bool:
    cutoff = timezone.now() - settings.GUEST_LIFETIME
    guests = Player.objects.filter(username=None, joined_at__lt=cutoff)
    unused = list(guests.exclude(tokens__used_on__gte=cutoff.date())[:GUEST_BATCH])
    for guest in unused:
        with suppress(PlayerGone, BadCredentials):  # left or registered meanwhile
            delete_player(guest)
    return len(unused) == GUEST_BATCH
