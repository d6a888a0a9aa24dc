"""The exact limits hold when requests reach several workers at the same moment."""

import json
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from itertools import count, islice
from urllib.parse import urlencode

import psutil
import pytest

from tests.client import PASSWORD
from tests.clients.players import PRACTICE, answer, registered
from tests.harness.server import fresh_server
from tests.harness.waiting import wait_for

pytestmark = pytest.mark.clients

BURST = 20
LIMITS = {
    "sign_in": 7,
    "password": 4,
    "sign_up": 9,
    "reset": 6,
    "reset_email": 3,
    "new_game": 12,
    "search": 5,
}
ADDRESSES = (f"2001:db8:{number:x}::1" for number in count())
CSRF = "c" * 32


@pytest.fixture(scope="module")
def server():
    """Trusts a proxy, so that each test can come from addresses of its own."""
    rates = {f"ADDICTION_RATE_{name.upper()}": f"{limit}/h" for name, limit in LIMITS.items()}
    with fresh_server(
        *("--workers", "3", "--no-jobs"),
        ADDICTION_RATE_LIMITS="on",
        ADDICTION_PROXIES="1",
        ADDICTION_THREADS="8",
        **rates,
    ) as running:
        yield running


def workers_serving(server, links):
    ports = {link.sock.getsockname()[1] for link in links}
    return sum(
        any(held.raddr and held.raddr.port in ports for held in worker.net_connections())
        for worker in psutil.Process(server.process.pid).children()
    )


def burst(server, requests, **headers):
    """Counts the statuses of (method, path, body, headers), sent at once to several workers."""
    headers = {"X-Forwarded-For": next(ADDRESSES)} | headers
    together = threading.Barrier(len(requests))

    def send(link, request):
        method, path, body, own_headers = request
        together.wait()
        link.request(method, path, body, headers | own_headers)
        response = link.getresponse()
        content = response.read()
        if response.status == 429:
            assert 0 < int(response.headers["Retry-After"]) <= 3600, content
        return response.status

    def spread_links():
        links = [HTTPConnection("127.0.0.1", server.port, timeout=60) for _ in requests]
        for link in links:
            stack.enter_context(closing(link)).request("GET", "/healthz")
            link.getresponse().read()
        return workers_serving(server, links) > 1 and links

    with ExitStack() as stack, ThreadPoolExecutor(len(requests)) as pool:
        return Counter(pool.map(send, wait_for(spread_links, "several workers"), requests))


def post(path, body=None, **headers):
    return "POST", f"/api/v1/{path}", json.dumps(body or {}), headers


def api_sign_in(username):
    return post("auth/login/", {"username": username, "password": "a wrong guess"})


def admin_sign_in(username):
    form = {"username": username, "password": "a wrong guess", "csrfmiddlewaretoken": CSRF}
    headers = {"Content-Type": "application/x-www-form-urlencoded", "Cookie": f"csrftoken={CSRF}"}
    return "POST", "/admin/login/", urlencode(form), headers


def exactly(rate, status, of=BURST):
    return {status: LIMITS[rate], 429: of - LIMITS[rate]}


def token_of(client):
    return {"Authorization": client.headers["Authorization"]}


each_sign_in = pytest.mark.parametrize(
    ("sign_in", "refused"), [(api_sign_in, 401), (admin_sign_in, 200)]
)


@each_sign_in
def test_sign_ins_from_one_address(server, sign_in, refused):
    guesses = [sign_in(f"name{number}") for number in range(BURST)]
    assert burst(server, guesses) == exactly("sign_in", refused)


@each_sign_in
def test_guesses_at_one_name_do_not_lock_its_owner_out(server, sign_in, refused):
    owner, name = registered(server)
    guesses = [sign_in(spelling) for spelling in (name, name.upper())] * (BURST // 2)
    assert burst(server, guesses) == exactly("password", refused)
    answer(owner.post("auth/login/", json={"username": name, "password": PASSWORD}))


def test_sign_ups_of_both_kinds(server):
    guests = [post("auth/guest/")] * (BURST // 2)
    named = [
        post("auth/register/", {"username": f"new{number}", "password": PASSWORD})
        for number in range(BURST // 2)
    ]
    assert burst(server, guests + named) == exactly("sign_up", 201)


def test_resets_from_one_address(server):
    emails = [f"{number}@example.com" for number in range(BURST)]
    resets = [post("auth/password/reset/", {"email": email}) for email in emails]
    assert burst(server, resets) == exactly("reset", 204)


def test_a_header_with_underscores_is_not_the_proxys(server):
    guests = [post("auth/guest/", X_Forwarded_For=forged) for forged in islice(ADDRESSES, BURST)]
    assert burst(server, guests) == exactly("sign_up", 201)


def test_resets_for_one_email(server):
    resets = [
        post("auth/password/reset/", {"email": "one@example.com"}, **{"X-Forwarded-For": address})
        for address in islice(ADDRESSES, BURST)
    ]
    assert burst(server, resets) == exactly("reset_email", 204)


def test_new_games(server):
    client = server.guest()
    statuses = burst(server, [post("games/", PRACTICE)] * BURST, **token_of(client))
    assert statuses == exactly("new_game", 201)
    assert len(answer(client.get("games/"))["results"]) == LIMITS["new_game"]


def test_searches(server):
    client, given_up = server.guest(), PRACTICE | {"actions": [{"type": "abandon"}]}
    games = [answer(client.post("games/", json=given_up)) for _ in range(LIMITS["new_game"])]
    analyses = [("GET", f"/api/v1/games/{game['id']}/analysis/", None, {}) for game in games]
    assert burst(server, analyses, **token_of(client)) == exactly("search", 200, of=len(games))
