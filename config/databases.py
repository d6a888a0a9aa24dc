"""The connection options that each database needs under concurrent requests."""

from typing import Any


def tuned(config: dict[str, Any], *, prepared_statements: bool) -> dict[str, Any]:
    options: dict[str, Any]
    if config["ENGINE"].endswith("sqlite3"):
        # A deferred transaction that starts to write fails at once instead of waiting its turn.
        options = {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        }
    else:
        config = config | {"ENGINE": "config.postgresql"}
        options = {
            "connect_timeout": 2,
            "tcp_user_timeout": 10_000,
            "keepalives_idle": 10,
            "keepalives_interval": 5,
            # Only `core.database.fetch_prepared` prepares: the ORM's cursors never do.
            "prepare_threshold": 0 if prepared_statements else None,
        }
    return config | {
        "CONN_MAX_AGE": None,
        "DISABLE_SERVER_SIDE_CURSORS": True,  # they do not survive a transaction pooler
        "OPTIONS": options | config.get("OPTIONS", {}),
    }
