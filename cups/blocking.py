"""A block keeps each of two players out of the cups that the other owns.

A player who has started a deal plays the cup to its end. Otherwise an owner could win by blocking
whoever is ahead.
"""

from django.db.models import Q
from django.utils import timezone

from accounts.following import blocked_by
from accounts.models import Player
from core.refusals import Forbidden
from cups.models import Cup
from cups.notices import withdraw_offers
from cups.tally import lock_cups, remove_seats


def check_no_block(cup: Cup, player_id: int) -> None:
    """Refuse a player whom a block keeps out. Only the one who blocked is told the cause."""
    if cup.owner_id is None:
        return
    if cup.owner_id in blocked_by(player_id):
        raise Forbidden("You have blocked the player who made this cup. Unblock them to join it.")
    if player_id in blocked_by(cup.owner_id):
        raise Forbidden("You cannot join this cup.")


def leave_each_others_cups(one: Player, other: Player) -> None:
    """Free the seats and withdraw the offers that a new block rules out. Both are locked."""
    current = Cup.objects.filter(Q(owner=one) | Q(owner=other), closes_at__gt=timezone.now())
    for cup in lock_cups(current).values():
        visitor = other if cup.owner_id == one.pk else one
        if not visitor.games.filter(contest=cup.code).exists():
            withdraw_offers(cup.code, visitor)
            if (seat := cup.seats.filter(player=visitor)).exists():
                remove_seats(cup, seat)
