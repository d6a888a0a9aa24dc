"""Every change to an account."""

from collections.abc import Callable
from uuid import UUID

from django.contrib.auth.hashers import make_password
from django.db import IntegrityError, transaction

from accounts.credentials import (
    check_credentials,
    confirm_password,
    hash_new_password,
    locked_with_same_password,
)
from accounts.locking import locked_player
from accounts.models import Player
from accounts.problems import BadCredentials, UsernameTaken
from accounts.queries import get_player
from accounts.tokens import issue_token
from api.problems import Forbidden


@transaction.atomic
def create_guest(device: str) -> tuple[Player, str]:
    player = Player.objects.create(password=make_password(None))
    return player, issue_token(player, device)


def register(username: str, password: str, email: str, device: str) -> tuple[Player, str]:
    player = Player(username=username, email=email)
    player.password = hash_new_password(password, player, "password")
    with transaction.atomic():
        _save(player)
        return player, issue_token(player, device)


def upgrade_guest(
    guest_id: int, username: str, password: str, email: str, then: Callable[[Player], None]
) -> Player | None:
    """Names the guest and calls `then` in the same transaction. None if already registered."""
    hashed = hash_new_password(password, Player(username=username, email=email), "password")
    with locked_player(guest_id) as player:
        if not player.is_guest:
            return None
        player.username, player.password, player.email = username, hashed, email
        _save(player)
        then(player)
        return player


def repeat_registration(player_id: int, username: str, password: str, address: str) -> Player:
    """The player, if these are their own credentials: the first answer was lost."""
    named = Player.objects.named(username)
    if named is None:
        raise Forbidden("This token's account is registered already. Register without a token.")
    if named.pk != player_id:
        raise UsernameTaken
    try:
        return check_credentials(username, password, address)
    except BadCredentials:
        raise UsernameTaken from None


def sign_in(username: str, password: str, device: str, address: str) -> tuple[Player, str]:
    with locked_with_same_password(check_credentials(username, password, address)) as player:
        return player, issue_token(player, device)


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
        _save(player)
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


def _save(player: Player) -> None:
    try:
        player.save()
    except IntegrityError:
        raise UsernameTaken from None
