"""Signing in through a provider, and linking one to an account."""

from collections.abc import Callable

from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.db import IntegrityError, transaction
from django.utils import timezone

from accounts.credentials import locked_with_same_password
from accounts.locking import PlayerGone, locked_account
from accounts.lookup import get_player
from accounts.models import Identity, Player
from accounts.naming import give_name, made_up_name
from accounts.oidc.id_tokens import BadIdToken, IdToken, check_id_token
from accounts.oidc.providers import Provider
from accounts.proofs import Proof, confirm
from accounts.refusals import (
    BadCredentials,
    IdentityInUse,
    LastCredential,
    ProviderLinked,
    UsernameTaken,
    refuse_suspended,
)
from accounts.signing_in import Session, sign_in_as
from accounts.tokens import Caller, issue_token
from core.rates import charge
from core.refusals import Forbidden, Invalid


def player_at(provider: Provider, subject: str) -> Player | None:
    found = Player.objects.filter(identities__issuer=provider.issuer, identities__subject=subject)
    return found.first()


def sign_in_externally(
    id_token: IdToken,
    caller: Caller | None,
    *,
    username: str | None,
    device: str,
    address: str,
    then: Callable[[Player], None],
) -> Session:
    """`then` runs in the transaction that gives a guest a name."""
    charge("sign_in", address)
    try:
        provider, subject = id_token.provider, check_id_token(id_token)
    except BadIdToken as error:
        raise BadCredentials(str(error)) from None
    if not (player := player_at(provider, subject)):
        charge("sign_up", address)
        try:
            with transaction.atomic():
                session = _sign_up(caller, username or made_up_name(), device)
                _add_identity(session.player, provider, subject)
                then(session.player)
                return session
        except (IdentityInUse, UsernameTaken):
            if not (player := player_at(provider, subject)):  # else a copy of this request won
                raise
    if caller and caller.id == player.pk:
        return Session(player, caller.token, is_new=False)
    try:
        return sign_in_as(player, device)
    except PlayerGone:
        raise BadCredentials("That account has just been deleted.") from None


def link(player_id: int, id_token: IdToken, proof: Proof) -> tuple[Identity, bool]:
    """The identity, and False if the account had it already."""
    checked, provider = get_player(player_id), id_token.provider
    if checked.is_guest:
        raise Forbidden("A guest gets an identity by signing in with it, at auth/external/.")
    charge("sign_in", proof.address)
    try:
        subject = check_id_token(id_token)
    except BadIdToken as error:
        raise Invalid(("id_token", str(error))) from None
    confirm(checked, proof)
    with locked_with_same_password(checked) as player:
        if same := player.identities.filter(issuer=provider.issuer, subject=subject).first():
            return same, False
        if player.identities.filter(provider=provider.id).exists():
            taken = player_at(provider, subject)
            raise IdentityInUse if taken else ProviderLinked
        return _add_identity(player, provider, subject), True


def unlink(player_id: int, provider_id: str, proof: Proof) -> None:
    checked = get_player(player_id)
    if provider_id not in checked.identities.values_list("provider", flat=True):
        if proof.password is not None:  # a repeat's ID token may be the unlinked one
            confirm(checked, proof._replace(id_token=None))
        return
    _keep_a_credential(checked, provider_id)  # first, so that nobody confirms in vain
    confirm(checked, proof)
    with locked_with_same_password(checked) as player:
        _keep_a_credential(player, provider_id)
        player.identities.filter(provider=provider_id).delete()


def _sign_up(caller: Caller | None, username: str, device: str) -> Session:
    if caller:
        with locked_account(caller.id) as player:
            refuse_suspended(player)
            if player.is_guest:
                player.set_unusable_password()  # a new one, which stops a deletion of the guest
                give_name(player, username)
                return Session(player, caller.token, is_new=True)
    player = Player(password=make_password(None))
    give_name(player, username)
    return Session(player, issue_token(player, device), is_new=True)


def _add_identity(player: Player, provider: Provider, subject: str) -> Identity:
    try:
        return player.identities.create(
            provider=provider.id, issuer=provider.issuer, subject=subject, linked_at=timezone.now()
        )
    except IntegrityError:
        raise IdentityInUse from None


def _keep_a_credential(player: Player, leaving: str) -> None:
    issuers = [provider.issuer for provider in settings.PROVIDERS.values()]
    others = player.identities.filter(issuer__in=issuers).exclude(provider=leaving)
    if not player.has_password and not others.exists():
        raise LastCredential
