"""The authorization-code flow with PKCE. Whoever begins it keeps its secrets."""

import base64
import secrets
from hashlib import sha256
from typing import NamedTuple
from urllib.parse import quote_plus, urlencode

from django.utils import timezone
from joserfc import jwt

from accounts.oidc.calls import calling, fetch
from accounts.oidc.discovery import published
from accounts.oidc.id_tokens import BadIdToken, IdToken, check_id_token
from accounts.oidc.providers import Provider, TeamKey
from core.refusals import Forbidden, Invalid


class Authorization(NamedTuple):
    url: str
    state: str
    code_verifier: str


def begin(provider: Provider, redirect_uri: str) -> Authorization:
    state, verifier = secrets.token_urlsafe(24), secrets.token_urlsafe(48)
    query = {
        "response_type": "code",
        **_client(provider, redirect_uri),
        "state": state,
        "code_challenge": _challenge(verifier),
        "code_challenge_method": "S256",
        # So a stolen code is useless even where a provider ignores the challenge.
        "nonce": _challenge(verifier),
        **dict(provider.parameters),
    }
    endpoint = published(provider).authorization_endpoint
    return Authorization(endpoint + "?&"["?" in endpoint] + urlencode(query), state, verifier)


def finish(provider: Provider, redirect_uri: str, code: str, code_verifier: str) -> IdToken:
    """The checked ID token that the code buys. A provider takes each code once."""
    form = {"grant_type": "authorization_code", "code": code, "code_verifier": code_verifier}
    form |= _client(provider, redirect_uri)
    about, secret, headers = published(provider), _secret(provider), {}
    if secret and about.takes_basic:
        pair = f"{quote_plus(provider.web_client_id)}:{quote_plus(secret)}"
        headers["Authorization"] = f"Basic {base64.b64encode(pair.encode()).decode()}"
    elif secret:
        form["client_secret"] = secret
    with calling(provider) as until:
        answer = dict(fetch(about.token_endpoint, until, form, **headers))
    if not isinstance(text := answer.get("id_token"), str):
        reason = ascii(answer.get("error", "no ID token"))[:60]
        raise Invalid(("code", f"{provider.name} refused this code ({reason}). Start again."))
    id_token = IdToken(provider, text, _challenge(code_verifier))
    try:
        check_id_token(id_token)
    except BadIdToken as error:
        raise Invalid(("code", str(error))) from None
    return id_token


def _client(provider: Provider, redirect_uri: str) -> dict[str, str]:
    if not provider.web_client_id or not published(provider).has_code_flow:
        raise Forbidden(f"{provider.name} is set up for apps only.")
    return {"client_id": provider.web_client_id, "redirect_uri": redirect_uri}


def _challenge(verifier: str) -> str:
    return base64.urlsafe_b64encode(sha256(verifier.encode()).digest()).rstrip(b"=").decode()


def _secret(provider: Provider) -> str:
    if not isinstance(team := provider.secret, TeamKey):
        return team
    now = int(timezone.now().timestamp())
    claims = {
        "iss": team.team_id,
        "sub": provider.web_client_id,
        "aud": provider.issuer,
        "iat": now,
        "exp": now + 300,
    }
    return jwt.encode({"alg": "ES256", "kid": team.key_id}, claims, team.key)
