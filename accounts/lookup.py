from accounts.locking import PlayerGone
from accounts.models import Player
from accounts.usernames import MAX_TYPED
from core.refusals import NotFound


def get_player(player_id: int) -> Player:
    try:
        return Player.objects.get(pk=player_id)
    except Player.DoesNotExist:
        raise PlayerGone from None


def get_named_player(username: str) -> Player:
    if len(username) <= MAX_TYPED and (player := Player.objects.named(username)):
        return player
    raise NotFound("No player has that name.")
