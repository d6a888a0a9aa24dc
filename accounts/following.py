from django.db import IntegrityError
from django.db.models import QuerySet

from accounts.locking import locked_account
from accounts.lookup import get_named_player
from accounts.models import Follow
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


def follows(player_id: int) -> QuerySet[Follow]:
    return Follow.objects.filter(follower=player_id, followed__deleted_at=None).select_related(
        "followed"
    )
