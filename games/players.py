"""Changes to a player that reach their games and figures."""

from contextlib import suppress

from django.conf import settings
from django.utils import timezone

from accounts.credentials import locked_with_same_password
from accounts.locking import PlayerGone, locked_player
from accounts.models import Player
from accounts.problems import BadCredentials
from games.ending import expire_overdue
from games.models import Deal, Game
from games.vocabulary import COMPETITIVE
from stats import actions as figures
from stats.listing import relist

GUEST_BATCH = 50
DELETE_BATCH = 500


def reset_figures(player_id: int) -> None:
    expire_overdue(player_id, timezone.now())
    with locked_player(player_id) as player:
        figures.reset_personal_figures(player)


def set_voided(game: Game, voided: bool) -> bool:
    """Makes an ended standard or daily game a ranked loss, or takes that back. False for others."""
    if not game.end_reason or game.mode not in COMPETITIVE:
        return False
    now = timezone.now()
    expire_overdue(game.player_id, now)
    with locked_player(game.player_id) as player:
        game.ranked = figures.set_voided(player, game.id, now if voided else None).counts
        game.save(update_fields=["ranked"])
    return True


def set_delisted(player_id: int, delisted: bool) -> None:
    with locked_player(player_id) as player:
        player.delisted = delisted
        player.save(update_fields=["delisted"])
        relist(player)


def delete_player(checked: Player) -> None:
    """Refuses if the password has changed since the caller checked it, or a guest has got one."""
    with locked_with_same_password(checked, to_delete=True) as player:
        player.delisted = True
        relist(player)
        # Locked, so that no move appends to a log that is being deleted.
        games = player.games.select_for_update().values_list("pk", "deal_id")
        while batch := dict(games[:DELETE_BATCH]):
            Game.objects.filter(pk__in=batch).delete()
            Deal.objects.filter(pk__in=batch.values(), daily_date=None).delete()
        player.delete()


def clear_unused_guests() -> bool:
    cutoff = timezone.now() - settings.GUEST_LIFETIME
    guests = Player.objects.filter(username=None, joined_at__lt=cutoff)
    unused = list(guests.exclude(tokens__used_on__gte=cutoff.date())[:GUEST_BATCH])
    for guest in unused:
        with suppress(PlayerGone, BadCredentials):  # left or registered meanwhile
            delete_player(guest)
    return len(unused) == GUEST_BATCH
