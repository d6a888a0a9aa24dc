from uuid import UUID

from django.urls import reverse
from django.utils.html import format_html


def player_link(player_id: int, name: object) -> str:
    url = reverse("admin:accounts_player_change", args=[player_id])
    return format_html('<a href="{}">{}</a>', url, name)


def game_link(game_id: UUID | None) -> str:
    if game_id is None:
        return ""
    url = reverse("admin:games_game_change", args=[game_id])
    return format_html('<a href="{}">{}</a>', url, str(game_id)[:8])
