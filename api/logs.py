import json
import logging
import re
from contextvars import ContextVar
from datetime import UTC, datetime

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)


class JsonFormatter(logging.Formatter):
    """One line of ASCII JSON for each record, so no text can forge a line or steer a terminal."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            "request_id": request_id.get(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["exception"] = _without_row_values(self.formatException(record.exc_info))
        return json.dumps(line)


def _without_row_values(traceback: str) -> str:
    """PostgreSQL quotes the row that broke a constraint, and a game's row holds its seed."""
    return re.sub(r"^DETAIL: .*?(?=\n\n|\Z)", "DETAIL: withheld", traceback, flags=re.M | re.S)
