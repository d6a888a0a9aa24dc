"""npm's oidc-provider, which shares no code with the service, as a process of its own."""

import base64
import subprocess
from contextlib import ExitStack, contextmanager
from hashlib import sha256
from pathlib import Path
from secrets import token_urlsafe
from urllib.parse import urlencode

import httpx

from tests.harness.server import ROOT, fresh_server
from tests.harness.tools import missing, program
from tests.harness.waiting import free_port, wait_for


class IndependentProvider:
    def __init__(self, name):
        self.name, self.port = name, free_port()
        self.issuer = f"http://127.0.0.1:{self.port}"
        prefix = f"ADDICTION_PROVIDER_{name.upper()}"
        self.environment = {
            f"{prefix}_ISSUER": self.issuer,
            f"{prefix}_CLIENT_IDS": "web, phone",
            f"{prefix}_CLIENT_SECRET": "a secret: 100%+",
        }

    def start(self, site):
        """With keys that nobody has seen."""
        if not (ROOT / "node_modules" / "oidc-provider").exists():
            missing("oidc-provider")
        self.site, self.redirect_uri = site, f"{site}/account/return/{self.name}/"
        script = Path(__file__).with_name("oidc-provider.mjs")
        self.process = subprocess.Popen(
            [program("node"), script, str(self.port), self.redirect_uri]
        )
        wait_for(self._is_ready, "the provider")

    def stop(self):
        self.process.kill()
        self.process.wait()

    def sign_in(self, url, name):
        """Goes through the provider's page, and gives the address that it then leads to."""
        with httpx.Client(base_url=self.issuer, verify=False) as browser:
            page = browser.get(url).headers["Location"]
            resume = browser.get(page, params={"name": name}).headers["Location"]
            return httpx.URL(browser.get(resume).headers["Location"])

    def id_token(self, name, client_id="phone", **asked):
        """As an app would get it."""
        verifier = token_urlsafe(48)
        challenge = base64.urlsafe_b64encode(sha256(verifier.encode()).digest()).rstrip(b"=")
        client = {"client_id": client_id, "redirect_uri": self.redirect_uri}
        asked |= {"code_challenge": challenge, "code_challenge_method": "S256"}
        query = urlencode({"response_type": "code", "scope": "openid"} | client | asked)
        code = self.sign_in(f"/auth?{query}", name).params["code"]
        form = client | {
            "grant_type": "authorization_code",
            "code": code,
            "code_verifier": verifier,
        }
        return httpx.post(f"{self.issuer}/token", data=form, verify=False).json()["id_token"]

    def _is_ready(self):
        assert self.process.poll() is None, "The provider stopped."
        try:
            return httpx.get(f"{self.issuer}/jwks", verify=False).is_success
        except httpx.TransportError:
            return False


@contextmanager
def server_with_provider(*others, **settings):
    """The server, the provider `studio`, and one more for each of the other ids."""
    names = ["studio", *others]
    providers = [IndependentProvider(name) for name in names]
    for provider in providers:
        settings = provider.environment | settings
    with ExitStack() as stack:
        server = stack.enter_context(fresh_server(ADDICTION_PROVIDERS=",".join(names), **settings))
        for provider in providers:
            provider.start(server.url)
            stack.callback(provider.stop)
        yield server, *providers
