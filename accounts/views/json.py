from rest_framework.response import Response

from accounts.models import Player
from api.rendering import Json


def profile_json(player: Player) -> Json:
    return {
        "id": player.pk,
        "username": player.username,
        "email": player.email or None,
        "is_guest": player.is_guest,
    }


def session(player: Player, token: str, status: int) -> Response:
    return Response({"token": token, "user": profile_json(player)}, status)
