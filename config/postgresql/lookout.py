"""A thread that hangs up on a primary which no longer serves, at no cost to any request.

TCP notices none of these: a frozen server, whose kernel still answers; a server that was made
read-only, whose reads grow stale; a commit that waits for a standby which is gone.

It never cancels a statement. That would make a waiting commit visible before a standby has it.
"""

import logging
import socket
import threading
import time
import weakref
from contextlib import suppress
from typing import Any, NamedTuple

import psycopg

from config.postgresql.hosts import Parameters

logger = logging.getLogger("addiction")

ROUND_SECONDS = 2
PATIENCE_SECONDS = 5

_LOOK = """
    SELECT current_setting('transaction_read_only')::bool, ARRAY(
        SELECT pid FROM pg_stat_activity
        WHERE wait_event = 'SyncRep' AND query_start < now() - make_interval(secs => %s)
    )
"""


class _Link(NamedTuple):
    connection: weakref.ref[psycopg.Connection[Any]]
    line: socket.socket
    """A duplicate, whose number cannot pass to another socket when the connection closes."""
    pid: int


class Lookout:
    """For the connections to one host. Any thread may add one, but only one thread looks."""

    def __init__(self, parameters: Parameters, patience: float = PATIENCE_SECONDS) -> None:
        self.parameters, self.patience = parameters, patience
        self.links: list[_Link] = []
        self.probe: psycopg.Connection[Any] | None = None
        """Kept open, since commits that wait for a standby soon leave no room for a new one."""

    def add(self, connection: psycopg.Connection[Any]) -> None:
        link = _Link(weakref.ref(connection), _line(connection), connection.info.backend_pid)
        self.links.append(link)

    def look(self) -> None:
        for link in self.links.copy():
            connection = link.connection()
            if connection is None or connection.closed:
                self._forget(link)
        if links := self.links.copy():
            hopeless, cause = self._hopeless(links)
            if hopeless:
                logger.warning("Hanging up on %s, %s.", self.parameters["host"], cause)
            for link in hopeless:
                _hang_up(link.line)
                self._forget(link)
        if not self.links:
            self._close_probe()

    def _hopeless(self, links: list[_Link]) -> tuple[list[_Link], str]:
        started = time.monotonic()
        try:
            read_only, stuck = self._ask()
        except (psycopg.Error, OSError):
            self._close_probe()
            # A prompt refusal, such as for too many clients, says nothing against those it has.
            silent = time.monotonic() - started > 0.8 * self.patience
            return links if silent else [], "which is silent"
        if read_only:
            self._close_probe()  # a session may stay so when its server no longer is
            return links, "which is read-only"
        return [link for link in links if link.pid in stuck], "where a commit waits for a standby"

    def _ask(self) -> tuple[bool, list[int]]:
        self.probe = self.probe or psycopg.connect(**self.parameters, autocommit=True)
        with _line(self.probe) as line:
            deadline = threading.Timer(self.patience, _hang_up, [line])
            deadline.start()
            try:
                [(read_only, stuck)] = self.probe.execute(_LOOK, [self.patience]).fetchall()
            finally:
                deadline.cancel()
        return read_only, stuck

    def _forget(self, link: _Link) -> None:
        self.links.remove(link)
        link.line.close()

    def _close_probe(self) -> None:
        if self.probe:
            self.probe.close()
            self.probe = None


_lookouts: dict[str, Lookout] = {}
_started = threading.Lock()


def watch(connection: psycopg.Connection[Any], parameters: Parameters) -> None:
    """Spares the main thread, which migrates, runs commands and forks, and so may take its time."""
    if threading.current_thread() is threading.main_thread():
        return
    info = connection.info
    this_host = parameters | {
        "host": info.host,
        "hostaddr": info.hostaddr,
        "port": info.port,
        "target_session_attrs": "any",
        "connect_timeout": PATIENCE_SECONDS,
    }
    _lookouts.setdefault(repr(this_host), Lookout(this_host)).add(connection)
    if _started.acquire(blocking=False):
        threading.Thread(target=_keep_looking, name="lookout", daemon=True).start()


def _keep_looking() -> None:
    while True:
        time.sleep(ROUND_SECONDS)
        for lookout in _lookouts.copy().values():
            try:
                lookout.look()
            except Exception:  # nothing would start this thread again
                logger.exception("The look at the database failed.")


def _line(connection: psycopg.Connection[Any]) -> socket.socket:
    return socket.socket(fileno=socket.dup(connection.fileno()))


def _hang_up(line: socket.socket) -> None:
    with suppress(OSError):
        line.shutdown(socket.SHUT_RDWR)
