from dataclasses import replace
from urllib.parse import parse_qsl, urlsplit

import pytest
from joserfc import jwt
from joserfc.jwk import ECKey

from accounts.oidc.providers import TeamKey
from tests.client import part


def begin(anyone, expect=200):
    return anyone.post("auth/providers/studio/authorize/", expect=expect)


def finish(anyone, code, flow, expect=200):
    sent = {"code": code, "code_verifier": flow["code_verifier"]}
    return anyone.post("auth/providers/studio/token/", sent, expect)


def test_the_request_asks_only_who_the_player_is(anyone, studio, settings):
    settings.PUBLIC_URL = "https://play.example"
    flow = begin(anyone)
    asked = dict(parse_qsl(urlsplit(flow["url"]).query))
    assert part(asked, "scope", "code_challenge_method", "state") == (
        "openid",
        "S256",
        flow["state"],
    )
    assert asked["redirect_uri"] == "https://play.example/account/return/studio/"
    assert flow["code_verifier"] not in flow["url"]


def test_a_stolen_code_is_useless_though_the_provider_ignores_the_challenge(anyone, studio):
    victim, thief = begin(anyone), begin(anyone)
    finish(anyone, studio.authorize(victim["url"])["code"], thief, "invalid")
    assert finish(anyone, studio.authorize(victim["url"])["code"], victim)["id_token"]


def test_a_team_key_signs_the_client_secret(anyone, studio, settings):
    key = ECKey.generate_key("P-256")
    settings.PROVIDERS["studio"] = replace(studio.configured, secret=TeamKey("TEAM", "KEY", key))
    studio.about["token_endpoint_auth_methods_supported"] = ["client_secret_post"]
    flow = begin(anyone)
    finish(anyone, studio.authorize(flow["url"])["code"], flow)
    secret = jwt.decode(studio.requests[-1]["client_secret"], key)
    assert part(secret.header, "alg", "kid") == ("ES256", "KEY")
    assert part(secret.claims, "iss", "sub", "aud") == ("TEAM", "web", studio.issuer)


def test_a_provider_for_apps_has_no_code_flow(anyone, studio, settings):
    settings.PROVIDERS["studio"] = replace(studio.configured, web_client_id="")
    listed = anyone.get("auth/providers/")["results"]
    assert listed == [{"id": "studio", "name": "Studio", "code_flow": False}]
    begin(anyone, "forbidden")
    anyone.post("auth/providers/other/authorize/", expect="not_found")


def test_the_return_goes_on_to_the_browser_client(client, studio):
    onward = client.get("/account/return/studio/?code=a%26b&state=s&other=1")["Location"]
    assert onward == "/#/return?code=a%26b&state=s&error=&provider=studio"


def test_a_refused_code_does_not_put_the_provider_to_rest(anyone, studio):
    studio.refusal_status, flow = 403, begin(anyone)
    assert "invalid_grant" in finish(anyone, "used", flow, "invalid")["detail"]
    assert finish(anyone, studio.authorize(flow["url"])["code"], flow)["id_token"]


@pytest.mark.parametrize("endpoint", ["authorization_endpoint", "token_endpoint"])
def test_a_provider_that_publishes_no_code_flow_still_serves_apps(anyone, studio, endpoint):
    studio.about[endpoint] = None
    begin(anyone, "forbidden")
    finish(anyone, "code", {"code_verifier": "verifier"}, "forbidden")
    anyone.post("auth/external/", studio.proof(), 201)
