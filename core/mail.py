"""SMTP under the deadline. A socket's timeout starts again with each byte that trickles in."""

import smtplib
import socket
import threading
from contextlib import suppress

from django.core.mail.backends import smtp

from core.deadlines import seconds_left


class _Timely(smtplib.SMTP):
    def getreply(self) -> tuple[int, bytes]:
        watchdog = threading.Timer(min(seconds_left(), threading.TIMEOUT_MAX), self._hang_up)
        watchdog.start()
        try:
            return super().getreply()
        finally:
            watchdog.cancel()

    def _hang_up(self) -> None:
        if link := self.sock:
            with suppress(OSError):
                link.shutdown(socket.SHUT_RDWR)


class _TimelyOverTls(_Timely, smtplib.SMTP_SSL):
    pass


class SmtpBackend(smtp.EmailBackend):
    @property
    def connection_class(self) -> type[smtplib.SMTP]:
        return _TimelyOverTls if self.use_ssl else _Timely
