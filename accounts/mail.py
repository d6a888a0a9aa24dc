"""The queues of mail to players."""

import logging
from collections.abc import Callable
from datetime import timedelta
from typing import Any, TypeVar

from django.conf import settings
from django.core.mail import EmailMessage
from django.utils import timezone

from accounts.models import QueuedMail

logger = logging.getLogger("addiction.mail")

MAX_ATTEMPTS = 6

Queued = TypeVar("Queued", bound=QueuedMail)


def site() -> str:
    """Never the request's Host header, with which a stranger could point a link at their site."""
    return str(settings.PUBLIC_URL or settings.LOCAL_URL)


def queue_mail(queue: type[QueuedMail], email: str, **fields: Any) -> None:
    queue(email=email, site=site(), due_at=timezone.now(), **fields).save()


def send_next(queue: type[Queued], compose: Callable[[Queued], EmailMessage | None]) -> bool:
    """False if nothing was due."""
    waiting = queue._default_manager
    request = waiting.filter(due_at__lte=timezone.now()).order_by("due_at").first()
    if request is None:
        return False
    # Noted first, so that a request that keeps failing, in whatever way, is given up in the end.
    attempts, row = request.attempts + 1, waiting.filter(pk=request.pk)
    row.update(attempts=attempts, due_at=timezone.now() + timedelta(minutes=attempts**2))
    if attempts > MAX_ATTEMPTS:
        logger.error("A mail failed %d times and was dropped.", MAX_ATTEMPTS)
    elif message := compose(request):
        message.send()
    row.delete()
    return True
