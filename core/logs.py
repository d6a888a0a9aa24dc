import json
import logging
import re
from contextvars import ContextVar
from datetime import UTC, datetime

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)

# No line shows these, so no record need gather them.
logging.logThreads = logging.logProcesses = logging.logMultiprocessing = False

_QUOTATION = re.compile(r"^(DETAIL|LINE \d+): .*?(?=\n\n|\Z)", re.MULTILINE | re.DOTALL)


class JsonFormatter(logging.Formatter):
    """One line of ASCII JSON for each record, so no text can forge a line or steer a terminal."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": _without_row_values(record.getMessage()),
            "request_id": request_id.get(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["exception"] = _without_row_values(self.formatException(record.exc_info))
        return json.dumps(line)


def _without_row_values(text: str) -> str:
    """PostgreSQL's errors quote the row or the statement, which may hold a game's seed."""
    return _QUOTATION.sub(r"\1: withheld", text) if "\n" in text else text


def has_traceback(record: logging.LogRecord) -> bool:
    """Django logs every 5xx as an error, but a refusal is in the access log already."""
    return bool(record.exc_info)
