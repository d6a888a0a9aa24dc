"""Password reset by email."""

import logging
import re
from datetime import timedelta

from django.conf import settings
from django.contrib.auth.tokens import default_token_generator
from django.core.mail import send_mass_mail
from django.db.models import Value
from django.db.models.functions import Lower
from django.utils import timezone

from accounts.models import Player, ResetRequest
from accounts.profiles import replace_password
from accounts.refusals import BadCredentials
from core.rates import charge
from core.refusals import Invalid

logger = logging.getLogger("addiction.mail")

MAX_ATTEMPTS = 6
SUBJECT = "Reset your Addiction Solitaire password"
MESSAGE = """\
Someone asked to reset the password of your Addiction Solitaire account, {username}.
To choose a new one, open this link within {hours} hours:

{site}/account/reset/?token={token}

If that was not you, ignore this message. Your password stays as it is.
"""
_BAD_TOKEN = ("token", "This link has expired or has been used. Ask for a new one.")


def request_reset(email: str, address: str) -> None:
    charge("reset", address)
    charge("reset_email", email.lower())
    # Never the request's Host header, with which a stranger could point the link at their site.
    site = settings.PUBLIC_URL or settings.LOCAL_URL
    ResetRequest.objects.create(email=email, site=site, due_at=timezone.now())


def send_reset_mail() -> bool:
    request = ResetRequest.objects.filter(due_at__lte=timezone.now()).order_by("due_at").first()
    if request is None:
        return False
    # Noted first, so that a request that keeps failing, in whatever way, is given up in the end.
    request.attempts += 1
    request.due_at = timezone.now() + timedelta(minutes=request.attempts**2)
    request.save()
    if request.attempts > MAX_ATTEMPTS:
        logger.error("A reset mail failed %d times and was dropped.", MAX_ATTEMPTS)
    elif players := _players_with(request.email):
        send_mass_mail([(SUBJECT, _message(p, request.site), None, [p.email]) for p in players])
    request.delete()
    return True


def player_to_reset(token: str) -> Player:
    if match := re.fullmatch(r"([0-9]{1,18})-([0-9a-z-]{1,80})", token.strip()):
        player = Player.objects.filter(pk=match[1]).first()
        if player and default_token_generator.check_token(player, match[2]):
            return player
    raise Invalid(_BAD_TOKEN)


def reset_password(token: str, new_password: str, address: str) -> None:
    charge("reset", address)
    try:
        replace_password(player_to_reset(token), new_password)
    except BadCredentials:
        raise Invalid(_BAD_TOKEN) from None


def _players_with(email: str) -> list[Player]:
    return list(Player.objects.alias(lower=Lower("email")).filter(lower=Lower(Value(email))))


def _message(player: Player, site: str) -> str:
    token = f"{player.pk}-{default_token_generator.make_token(player)}"
    hours = settings.PASSWORD_RESET_TIMEOUT // 3600
    return MESSAGE.format(username=player.username, hours=hours, site=site, token=token)
