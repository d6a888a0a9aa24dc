"""The general limit, and whose address counts. tests/clients has the exact limits."""

import pytest

from tests.api.answers import refusal
from tests.api.operations import OPERATIONS
from tests.client import Client


@pytest.fixture
def limit(settings):
    def set_rate(name, count):
        settings.RATES = settings.RATES | {name: (count, 60)}

    return set_rate


def test_the_general_limit_is_per_token_and_ends_when_it_says(ada, bob, clock, limit):
    limit("general", 3)
    clock.advance(seconds=75)
    for _ in range(3):
        ada.get("me/")
    refused = ada.send("GET", "games/")
    assert refusal(refused) == (429, "rate_limited")
    assert refused["Retry-After"] == "45"
    bob.get("me/")
    clock.advance(seconds=44)
    ada.get("me/", "rate_limited")
    clock.advance(seconds=1)
    ada.get("me/")


def test_the_general_limit_covers_every_operation(scene, limit):
    limit("general", 0)
    for operation in OPERATIONS:
        assert refusal(scene.send(operation)) == (429, "rate_limited"), operation


def test_without_a_token_the_general_limit_is_per_address(anyone, limit):
    limit("general", 1)
    anyone.get("variants/")
    anyone.get("variants/", "rate_limited")
    Client(REMOTE_ADDR="192.0.2.1").get("variants/")


def test_limits_can_be_switched_off(anyone, limit, settings):
    limit("general", 0)
    limit("sign_up", 0)
    settings.RATE_LIMITS = False
    anyone.post("auth/guest/", expect=201)


@pytest.mark.parametrize(
    ("proxies", "first", "second", "same_client"),
    [
        (0, "192.0.2.1", "192.0.2.2", True),
        (1, "192.0.2.1", "192.0.2.2", False),
        (1, "198.51.100.1, 192.0.2.1", "198.51.100.2, 192.0.2.1", True),
        (2, "192.0.2.1, 10.0.0.1", "192.0.2.2, 10.0.0.1", False),
        (2, "192.0.2.1", "192.0.2.2", True),
        (1, "192.0.2.1:1000", "192.0.2.1:2000", True),
        (1, "192.0.2.1", "::ffff:192.0.2.1", True),
        (1, "2001:db8::1", "[2001:db8::2]:443", True),
        (1, "2001:db8::1", "2001:db8:0:1::1", False),
        (1, "nonsense", "other nonsense", True),
    ],
)
def test_forwarding_headers_count_only_behind_a_proxy(
    anyone, settings, limit, proxies, first, second, same_client
):
    def sign_up(chain):
        headers = {"X-Forwarded-For": chain, "X-Real-IP": chain, "Forwarded": f"for={chain}"}
        return anyone.send("POST", "auth/guest/", **headers).status_code

    settings.PROXY_COUNT = proxies
    limit("sign_up", 1)
    assert (sign_up(first), sign_up(second)) == (201, 429 if same_client else 201)
