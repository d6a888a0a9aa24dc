from django.db import IntegrityError
from django.db.models import QuerySet

from accounts.locking import locked_account
from accounts.lookup import get_named_player
from accounts.models import Follow, Player
from core.refusals import Invalid, NotFound

MAX_FOLLOWED = 1000


def follow(player_id: int, username: str) -> None:
    followed = get_named_player(username)
    if followed.pk == player_id:
        raise Invalid(("username", "You cannot follow yourself."))
    try:
        with locked_account(player_id) as player:
            if player.follows.exclude(followed=followed).count() >= MAX_FOLLOWED:
                raise Invalid(("username", f"You can follow at most {MAX_FOLLOWED:,} players."))
            player.follows.get_or_create(followed=followed)
    except IntegrityError:
        raise NotFound("That player has just left.") from None


def unfollow(player_id: int, username: str) -> None:
    follows(player_id).filter(followed=get_named_player(username)).delete()


def take_over_follows(player: Player, guest: Player) -> None:
    """As many as there is room for. The caller holds the locks of both."""
    new = (
        follows(guest.pk)
        .exclude(followed=player)
        .exclude(followed__in=player.follows.values("followed"))
    )
    room = max(0, MAX_FOLLOWED - player.follows.count())
    guest.follows.filter(pk__in=[row.pk for row in new.order_by("pk")[:room]]).update(
        follower=player
    )


def follows(player_id: int) -> QuerySet[Follow]:
    return Follow.objects.filter(follower=player_id, followed__deleted_at=None).select_related(
        "followed"
    )
