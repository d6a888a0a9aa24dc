from dataclasses import dataclass, field

from joserfc.jwk import ECKey

_USUAL_PARAMETERS = (("scope", "openid"),)


@dataclass(frozen=True)
class Preset:
    name: str
    issuer: str
    aliases: tuple[str, ...] = ()
    """Other ways in which its tokens name it."""
    needs_secret: bool = False
    parameters: tuple[tuple[str, str], ...] = _USUAL_PARAMETERS
    """Added to an authorization request."""


PRESETS = {
    "google": Preset(
        "Google",
        "https://accounts.google.com",
        aliases=("accounts.google.com",),
        needs_secret=True,
        # Google's guide wants `profile` or `email` beside `openid`.
        parameters=(("scope", "openid profile"), ("prompt", "select_account")),
    ),
    "apple": Preset(
        "Apple",
        "https://appleid.apple.com",
        aliases=("https://account.apple.com",),
        needs_secret=True,
        # Apple gives an ID token for no scope, and for any scope would return by a POST.
        parameters=(("response_mode", "query"),),
    ),
}


@dataclass(frozen=True)
class TeamKey:
    """Apple gives no client secret, but a key with which to sign short-lived ones."""

    team_id: str
    key_id: str
    key: ECKey = field(repr=False)


@dataclass(frozen=True, kw_only=True, eq=False)
class Provider:
    id: str
    name: str
    issuer: str
    """Without a last slash."""
    aliases: tuple[str, ...] = ()
    client_ids: tuple[str, ...]
    web_client_id: str = ""
    """For the code flow. Without one, only apps can use this provider."""
    secret: str | TeamKey = field(default="", repr=False)
    parameters: tuple[tuple[str, str], ...] = _USUAL_PARAMETERS

    @property
    def spellings(self) -> list[str]:
        return [self.issuer, f"{self.issuer}/", *self.aliases]
