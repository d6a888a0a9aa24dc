"""Checks ID tokens."""

import time
from dataclasses import dataclass, field
from datetime import timedelta
from hashlib import sha256
from typing import Any

from django.utils import timezone
from joserfc import jwt
from joserfc.errors import (
    BadSignatureError,
    ClaimError,
    ExpiredTokenError,
    InvalidKeyIdError,
    JoseError,
)
from joserfc.jws import JWSRegistry

from accounts.oidc.discovery import published, published_since
from accounts.oidc.providers import Provider

SKEW_SECONDS = 60
"""How far a provider's clock may be ahead."""
MAX_SUBJECT = 255

# None with a shared secret, which apps could not keep.
_SIGNATURES = JWSRegistry(
    algorithms=[kind + bits for kind in ("RS", "PS", "ES") for bits in ("256", "384", "512")],
    strict_check_header=False,
)
_FAULTS = {
    "iss": "is from another issuer",
    "aud": "is for a client id that this service does not know",
    "azp": "is for a client id that this service does not know",
    "nonce": "does not have that nonce",
    "iat": "is not valid yet",
    "nbf": "is not valid yet",
}


@dataclass(frozen=True)
class IdToken:
    """As it was sent."""

    provider: Provider
    text: str = field(repr=False)
    nonce: str | None = None


class BadIdToken(Exception):
    def __init__(self, fault: str) -> None:
        super().__init__(f"The ID token {fault}.")


def check_id_token(token: IdToken, max_age: timedelta | None = None) -> str:
    """Its subject."""
    now = timezone.now().timestamp()
    try:
        claims = _signed_claims(token)
        _expected(token, claims, now).validate(claims)
    except ExpiredTokenError:
        raise BadIdToken("has expired") from None
    except ClaimError as error:
        raise BadIdToken(_FAULTS.get(error.claim, f"has no proper {error.claim}")) from None
    except (InvalidKeyIdError, BadSignatureError):
        raise BadIdToken(f"was not signed by {token.provider.name}") from None
    except (JoseError, LookupError, TypeError, ValueError):
        raise BadIdToken("is no JWT that is signed with a public key") from None
    if max_age and claims["iat"] <= now - max_age.total_seconds():
        raise BadIdToken("is too old to confirm with. Sign in with the provider again")
    subject: str = claims["sub"]
    if len(subject) > MAX_SUBJECT or not subject.isprintable():
        raise BadIdToken("has no proper sub")
    return subject


def _signed_claims(token: IdToken) -> dict[str, Any]:
    began = time.monotonic()
    try:
        return jwt.decode(
            token.text, lambda _: published(token.provider).keys, registry=_SIGNATURES
        ).claims
    except (InvalidKeyIdError, BadSignatureError):  # the keys may have been rotated
        keys = published_since(token.provider, began).keys
        return jwt.decode(token.text, keys, registry=_SIGNATURES).claims


def _expected(token: IdToken, claims: dict[str, Any], now: float) -> jwt.JWTClaimsRegistry:
    ours = list(token.provider.client_ids)
    wanted: dict[str, jwt.ClaimsOption] = {
        "iss": {"essential": True, "values": token.provider.spellings},
        "aud": {"essential": True, "values": ours},
        **{name: {"essential": True} for name in ("sub", "exp", "iat")},
    }
    if isinstance(claims.get("aud"), list) and len(claims["aud"]) > 1:
        wanted["azp"] = {"values": ours}
    if token.nonce is not None:  # apps commonly give Apple the hash of theirs
        forms = [token.nonce, sha256(token.nonce.encode()).hexdigest()]
        wanted["nonce"] = {"essential": True, "values": forms}
    # The leeway works both ways. Shifted so, it lets no token outlive its expiry.
    half = SKEW_SECONDS // 2
    return jwt.JWTClaimsRegistry(int(now) + half, half, **wanted)
