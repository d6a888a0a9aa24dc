"""An OpenID Connect provider that signs whatever a test asks, and fails on demand."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from secrets import token_hex
from urllib.parse import parse_qsl, urlsplit

from django.utils import timezone
from joserfc import jwt
from joserfc.jwk import ECKey

from accounts.oidc.providers import Provider


class MockProvider(ThreadingHTTPServer):
    def __init__(self, id="studio"):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.id, self.issuer = id, f"http://127.0.0.1:{self.server_port}"
        self.configured = Provider(
            id=id,
            name=id.title(),
            issuer=self.issuer,
            client_ids=("phone", "web"),
            web_client_id="web",
        )
        self.about = {
            "issuer": self.issuer,
            "jwks_uri": f"{self.issuer}/keys",
            "authorization_endpoint": f"{self.issuer}/authorize",
            "token_endpoint": f"{self.issuer}/token",
        }
        self.fault, self.closed = None, threading.Event()
        self.requests, self.codes, self.refusal_status = [], {}, 400
        self.rotate()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,)).start()
        return self

    def __exit__(self, *error):
        self.closed.set()
        self.shutdown()
        self.server_close()

    @property
    def environment(self):
        prefix = f"ADDICTION_PROVIDER_{self.id.upper()}"
        return {
            "ADDICTION_PROVIDERS": self.id,
            f"{prefix}_ISSUER": self.issuer,
            f"{prefix}_CLIENT_IDS": "web, phone",
        }

    def rotate(self):
        self.key = ECKey.generate_key("P-256", {"kid": token_hex(4)})

    def token(self, subject="one", *, key=None, **claims):
        """A claim that is None is left out."""
        now, key = int(timezone.now().timestamp()), key or self.key
        usual = {"iss": self.issuer, "sub": subject, "aud": "phone", "iat": now, "exp": now + 3600}
        claims = {name: value for name, value in (usual | claims).items() if value is not None}
        return jwt.encode({"alg": "ES256", "kid": key.kid}, claims, key)

    def proof(self, subject="one", **claims):
        return {"provider": self.id, "id_token": self.token(subject, **claims)}

    def authorize(self, url, subject="one"):
        """The query with which the browser would return."""
        asked, code = dict(parse_qsl(urlsplit(url).query)), token_hex(4)
        self.codes[code] = self.token(subject, aud=asked["client_id"], nonce=asked["nonce"])
        return {"code": code, "state": asked["state"]}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        keys = {"keys": [self.server.key.as_dict()]}
        self.answer(200, keys if self.path == "/keys" else self.server.about)

    def do_POST(self):
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        self.server.requests.append(form)
        if id_token := self.server.codes.pop(form["code"], None):
            self.answer(200, {"id_token": id_token})
        else:
            self.answer(self.server.refusal_status, {"error": "invalid_grant"})

    def answer(self, status, document):
        fault = self.server.fault
        self.send_response(500 if fault == "error" else status)
        self.end_headers()
        with suppress(OSError):
            while fault == "trickle" and not self.server.closed.wait(0.02):
                self.wfile.write(b" ")
            bodies = {
                "html": "<p>Hello",
                "list": "[]",
                "huge": " " * 300_000 + json.dumps(document),
            }
            self.wfile.write(bodies.get(fault, json.dumps(document)).encode())

    def log_message(self, *line):
        pass
