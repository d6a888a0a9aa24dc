"""Links that set a password once: those that are mailed, and those that staff hand out."""

import re

from django.contrib.auth.tokens import PasswordResetTokenGenerator, default_token_generator

from accounts.mail import site
from accounts.models import Player
from core.refusals import Forbidden, Invalid

PERMISSION = "accounts.issue_reset_link"
_TOKEN = re.compile(r"([0-9]{1,18})(?:_([0-9]{1,18}))?-([0-9a-z-]{1,80})")


class BadLink(Invalid):
    __doc__ = Invalid.__doc__

    def __init__(self) -> None:
        super().__init__(("token", "This link has expired or has been used. Ask for a new one."))


def mailed_link(player: Player, site: str) -> str:
    return f"{site}/account/reset/?token={player.pk}-{default_token_generator.make_token(player)}"


def staff_link(player: Player, staff: Player) -> str:
    if reason := _objection(player, staff):
        raise Forbidden(reason)
    token = f"{player.pk}_{staff.pk}-{_generator_of(staff).make_token(player)}"
    return f"{site()}/account/reset/?token={token}"


def player_named_by(token: str) -> Player | None:
    """Unchecked."""
    match = _TOKEN.fullmatch(token.strip())
    return Player.objects.filter(pk=match[1]).first() if match else None


def check_link(token: str, player: Player) -> Player | None:
    """Refuses a link that does not hold now. Gives the member of staff who made it, if one did."""
    match = _TOKEN.fullmatch(token.strip())
    if match and not match[2] and default_token_generator.check_token(player, match[3]):
        return None
    staff = Player.objects.filter(pk=match[2]).first() if match and match[2] else None
    if (
        match
        and staff
        and not _objection(player, staff)
        and _generator_of(staff).check_token(player, match[3])
    ):
        return staff
    raise BadLink


def _objection(player: Player, staff: Player) -> str | None:
    if not (staff.is_staff and staff.has_perm(PERMISSION)):
        return "You may not hand out reset links."
    if player.is_privileged:
        return "A staff account gets no reset link. Use `addiction changepassword`."
    if player.is_guest:
        return "A guest has no name to sign in with."
    return None


def _generator_of(staff: Player) -> PasswordResetTokenGenerator:
    generator = PasswordResetTokenGenerator()
    generator.key_salt = f"reset by staff:{staff.pk}"
    return generator
