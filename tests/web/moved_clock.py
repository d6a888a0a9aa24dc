"""Settings for a server whose clock runs ahead by the seconds in a file, which a test changes."""

import os
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from pathlib import Path

from aiohttp import web_response
from django.utils import timezone

from config.settings import *  # noqa: F403

_AHEAD = Path(os.environ["ADDICTION_DATA_DIR"]) / "seconds-ahead"


def _now():
    seconds = float(_AHEAD.read_text()) if _AHEAD.exists() else 0
    return datetime.now(UTC) + timedelta(seconds=seconds)


timezone.now = _now
# Clients read the time from the `Date` header.
web_response.rfc822_formatted_time = lambda: format_datetime(_now(), usegmt=True)
