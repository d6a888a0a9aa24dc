"""Following and blocking. `players.following` starts both, since they reach notices and cups."""

from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.lookup import get_named_player, get_public_player
from accounts.models import Block, Follow, Player
from core.database import fetch_prepared

MAX_FOLLOWED = MAX_BLOCKED = 1000


def unfollow(player_id: int, username: str) -> None:
    """Stop following a player. A hidden player's name is a 404 except to their followers."""
    followed = get_named_player(username)
    removed, _ = Follow.objects.filter(follower=player_id, followed=followed).delete()
    if not removed:
        get_public_player(username, player_id)


def follows(player_id: int) -> QuerySet[Follow]:
    """Return whom the player follows, leaving out deleted, delisted and suspended players."""
    rows = Follow.objects.filter(
        follower=player_id, followed__deleted_at=None, followed__delisted=False
    )
    return rows.exclude(followed__suspended_until__gt=timezone.now()).select_related("followed")


def unblock(player_id: int, blocked_id: int) -> None:
    blocks(player_id).filter(blocked__pk=blocked_id).delete()


def blocks(player_id: int) -> QuerySet[Block]:
    rows = Block.objects.filter(blocker=player_id, blocked__deleted_at=None)
    return rows.select_related("blocked")


def blocked_name(block: Block) -> str | None:
    """Return the name to show the blocker. A hidden player has the name they had when blocked."""
    return block.name_then if block.blocked.is_hidden else block.blocked.username


def blocked_by(player_id: int) -> set[int]:
    sql = "SELECT blocked_id FROM accounts_block WHERE blocker_id = %s"
    return {blocked for (blocked,) in fetch_prepared(sql, [player_id])}


def move_follows_and_blocks(player: Player, guest: Player) -> None:
    """Move the guest's blocks and follows to the player. The caller holds the locks of both.

    Follows beyond `MAX_FOLLOWED`, and follows that a block forbids, are not moved.
    """
    new_blocks = guest.blocks.exclude(blocked=player).exclude(
        blocked__in=player.blocks.values("blocked")
    )
    end_follows_between(player, list(new_blocks.values_list("blocked", flat=True)))
    new_blocks.update(blocker=player)
    new = guest.follows.exclude(
        Q(followed=player)
        | Q(followed__in=player.follows.values("followed"))
        | Q(followed__in=player.blocks.values("blocked"))
        | Q(followed__in=Block.objects.filter(blocked=player).values("blocker"))
    )
    room = max(0, MAX_FOLLOWED - follows(player.pk).count())
    guest.follows.filter(pk__in=[row.pk for row in new.order_by("pk")[:room]]).update(
        follower=player
    )


def end_follows_between(player: Player, others: list[int]) -> None:
    Follow.objects.filter(
        Q(follower=player, followed__in=others) | Q(followed=player, follower__in=others)
    ).delete()
