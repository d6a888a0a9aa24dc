"""Settings for a server whose clock runs ahead by the seconds in a file, which a test changes."""

import os
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.utils import timezone

from config.settings import *  # noqa: F403

_AHEAD = Path(os.environ["ADDICTION_DATA_DIR"]) / "seconds-ahead"


def _now():
    seconds = float(_AHEAD.read_text()) if _AHEAD.exists() else 0
    return datetime.now(UTC) + timedelta(seconds=seconds)


timezone.now = _now
