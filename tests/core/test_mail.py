"""Against real mail servers on loopback."""

import socket
import ssl
import threading
import time
from contextlib import suppress
from smtplib import SMTPException

import pytest
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from django.core.mail import send_mail

from config import environment
from core.deadlines import Overran, deadline
from tests.harness.waiting import free_port


class Inbox(list):
    async def handle_DATA(self, server, session, envelope):
        self.append((session.auth_data, envelope.rcpt_tos))
        return "250 OK"


def sign_in(server, session, envelope, mechanism, given):
    return AuthResult(success=given.password == b"pa$s/word", handled=False, auth_data=given.login)


@pytest.fixture
def send(settings):
    def send_through(url):
        for name, value in environment.mail(url).items():
            setattr(settings, name, value)
        send_mail("A subject", "A line", None, ["ada@mail.example"])

    return send_through


@pytest.mark.filterwarnings("ignore:Session.login_data")
@pytest.mark.parametrize("scheme", ["smtp+tls", "smtp+ssl"])
def test_mail_goes_over_tls_to_a_trusted_server_after_signing_in(send, scheme, monkeypatch):
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    options = {
        "smtp+tls": {"tls_context": tls, "require_starttls": True},
        "smtp+ssl": {"ssl_context": tls, "auth_require_tls": False},
    }[scheme]
    inbox, port = Inbox(), free_port()
    server = Controller(
        inbox, "127.0.0.1", port, ready_timeout=60, authenticator=sign_in, **options
    )
    url = f"{scheme}://post%40example:pa$s%2Fword@127.0.0.1:{port}"
    server.start()
    try:
        with pytest.raises(ssl.SSLCertVerificationError):
            send(url)
        with authority.cert_pem.tempfile() as trusted:
            monkeypatch.setenv("SSL_CERT_FILE", trusted)
            send(url)
    finally:
        server.stop()
    assert inbox == [(b"post@example", ["ada@mail.example"])]


def test_a_server_that_trickles_is_left_at_the_deadline(send):
    def trickle():
        with listener.accept()[0] as link, suppress(OSError):
            while True:
                link.sendall(b"220-wait\r\n")
                time.sleep(0.02)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=trickle, daemon=True).start()
        with deadline(0.3), pytest.raises((SMTPException, Overran)):
            send(f"smtp://127.0.0.1:{listener.getsockname()[1]}")
