from accounts.locking import PlayerGone
from accounts.models import Player
from accounts.usernames import MAX_TYPED
from api.problems import NotFound
from api.rendering import Json


def get_player(player_id: int) -> Player:
    try:
        return Player.objects.get(pk=player_id)
    except Player.DoesNotExist:
        raise PlayerGone from None


def get_named_player(username: str) -> Player:
    if len(username) <= MAX_TYPED and (player := Player.objects.named(username)):
        return player
    raise NotFound("No player has that name.")


def profile(player: Player) -> Json:
    return {
        "id": player.pk,
        "username": player.username,
        "email": player.email or None,
        "is_guest": player.is_guest,
    }
