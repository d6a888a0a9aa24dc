"""A thread that hangs up on a primary which no longer serves, at no cost to any request.

TCP notices none of these: a frozen server, whose kernel still answers; a server that was made
read-only, whose reads grow stale; a commit that waits for a standby which is gone.

It never cancels a statement. That would make a waiting commit visible before a standby has it.
"""

import os
import socket
import threading
import time
import weakref
from contextlib import suppress
from typing import Any, NamedTuple

import psycopg

from config.postgresql.hosts import Parameters

ROUND_SECONDS = 2
PATIENCE_SECONDS = 5

_LOOK = f"""
    SELECT current_setting('transaction_read_only')::bool, ARRAY(
        SELECT pid FROM pg_stat_activity
        WHERE wait_event = 'SyncRep' AND query_start < now() - interval '{PATIENCE_SECONDS} s'
    )
"""


class _Link(NamedTuple):
    connection: weakref.ref[psycopg.Connection[Any]]
    line: socket.socket
    """A duplicate, whose number cannot pass to another socket when the connection closes."""
    pid: int
    parameters: Parameters


_links: list[_Link] = []
_started = threading.Lock()
_looking = threading.Lock()


def watch(connection: psycopg.Connection[Any], parameters: Parameters) -> None:
    info = connection.info
    this_host = parameters | {
        "host": info.host,
        "hostaddr": info.hostaddr,
        "port": info.port,
        "target_session_attrs": "any",
        "connect_timeout": PATIENCE_SECONDS,
    }
    _links.append(_Link(weakref.ref(connection), _line(connection), info.backend_pid, this_host))
    if _started.acquire(blocking=False):
        threading.Thread(target=_keep_looking, name="lookout", daemon=True).start()


def _keep_looking() -> None:
    while True:
        time.sleep(ROUND_SECONDS)
        with _looking:
            _forget_closed()
            hosts: dict[str, list[_Link]] = {}
            for link in _links.copy():
                hosts.setdefault(repr(link.parameters), []).append(link)
            for links in hosts.values():
                for link in _hopeless(links):
                    _hang_up(link.line)


def _forget_closed() -> None:
    for link in _links.copy():
        connection = link.connection()
        if connection is None or connection.closed:
            _links.remove(link)
            link.line.close()


def _hopeless(links: list[_Link]) -> list[_Link]:
    started = time.monotonic()
    try:
        with psycopg.connect(**links[0].parameters, autocommit=True) as probe, _line(probe) as line:
            deadline = threading.Timer(PATIENCE_SECONDS, _hang_up, [line])
            deadline.start()
            try:
                [(read_only, stuck)] = probe.execute(_LOOK).fetchall()
            finally:
                deadline.cancel()
    except (psycopg.Error, OSError):
        # A prompt refusal, such as for too many clients, says nothing against those it has.
        return links if time.monotonic() - started >= PATIENCE_SECONDS - 1 else []
    return [link for link in links if read_only or link.pid in stuck]


def _line(connection: psycopg.Connection[Any]) -> socket.socket:
    return socket.socket(fileno=socket.dup(connection.fileno()))


def _hang_up(line: socket.socket) -> None:
    with suppress(OSError):
        line.shutdown(socket.SHUT_RDWR)


def _start_afresh() -> None:
    global _started
    _started = threading.Lock()
    while _links:
        _links.pop().line.close()
    _looking.release()


if hasattr(os, "register_at_fork"):  # a child must inherit no lock that a probe holds in libpq
    os.register_at_fork(
        before=_looking.acquire, after_in_parent=_looking.release, after_in_child=_start_afresh
    )
