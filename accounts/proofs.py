"""A device's token is not enough for a change that could take the account from its owner."""

from datetime import timedelta
from typing import NamedTuple

from accounts.credentials import confirm_password
from accounts.models import Player
from accounts.oidc.id_tokens import BadIdToken, IdToken, check_id_token
from accounts.refusals import NotConfirmed
from core.rates import charge
from core.refusals import Invalid

FRESH = timedelta(minutes=5)


class Proof(NamedTuple):
    """What a request offers, and where it comes from."""

    address: str
    password: str | None = None
    id_token: IdToken | None = None

    @property
    def is_offered(self) -> bool:
        return self.password is not None or self.id_token is not None


def confirm(player: Player, proof: Proof, password_field: str = "password") -> None:
    if not proof.is_offered and player.has_password:
        raise Invalid((password_field, "Confirm this with your password."))
    if not proof.is_offered:
        raise Invalid(("confirm", "Confirm this by signing in with your provider again."))
    if proof.id_token:
        _confirm_identity(player, proof.id_token, proof.address)
    if proof.password is not None:
        confirm_password(player, proof.password, proof.address)


def _confirm_identity(player: Player, id_token: IdToken, address: str) -> None:
    charge("sign_in", address)
    try:
        subject = check_id_token(id_token, max_age=FRESH)
    except BadIdToken as error:
        raise NotConfirmed(str(error)) from None
    if not player.identities.filter(issuer=id_token.provider.issuer, subject=subject).exists():
        raise NotConfirmed(f"That {id_token.provider.name} account is not linked to this one.")
