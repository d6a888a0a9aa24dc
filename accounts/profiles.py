"""Changes to a name, an email or a password."""

from uuid import UUID

from django.db import IntegrityError

from accounts.credentials import confirm_password, hash_new_password, locked_with_same_password
from accounts.lookup import get_player
from accounts.models import Player
from accounts.refusals import UsernameTaken
from core.refusals import Forbidden


def update_profile(
    player_id: int, address: str, *, username: str | None, email: str | None, password: str | None
) -> Player:
    """None leaves a value as it is; an empty email removes it."""
    checked = get_player(player_id)
    if checked.is_guest and (username or email):
        raise Forbidden("A guest gets a username and an email by registering.")
    new_email = email if email != checked.email else None
    if new_email is not None:
        confirm_password(checked, password, address)
    with locked_with_same_password(checked) as player:
        player.username = username or player.username
        player.email = player.email if new_email is None else new_email
        save_named(player)
        return player


def change_password(player_id: int, old: str, new: str, keep_token: UUID, address: str) -> None:
    player = get_player(player_id)
    if player.is_guest:
        raise Forbidden("A guest gets a password by registering.")
    confirm_password(player, old, address)
    replace_password(player, new, keep_token)


def replace_password(checked: Player, new: str, keep_token: UUID | None = None) -> None:
    hashed = hash_new_password(new, checked, "new_password")
    with locked_with_same_password(checked) as player:
        player.password = hashed
        player.save(update_fields=["password"])
        player.tokens.exclude(pk__in=[keep_token] if keep_token else []).delete()


def save_named(player: Player) -> None:
    try:
        player.save()
    except IntegrityError:
        raise UsernameTaken from None
