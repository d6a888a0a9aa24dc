"""No address, header or form gives a 500. These go through the WSGI application as bytes."""

from io import BytesIO
from urllib.parse import quote

import pytest
from django.contrib.auth.tokens import default_token_generator
from django.core.signals import request_finished, request_started
from django.db import close_old_connections

from accounts.models import Player
from config.wsgi import application
from tests.api.operations import OPERATIONS
from tests.client import PASSWORD

ODD_BYTES = [
    *(
        b"",
        b"\0",
        b"a\0b",
        b"\xff\xfe",
        b"\xed\xa0\x80",
        b"\r\nX: y",
        b"%",
        b"../..",
        b"//[",
        b"-1",
    ),
    *(b"9" * 5000, b"0000-00", b"0001-01-01", b"9999-W53", "²İ\u202e".encode()),
]
ODD_CONTENT_TYPES = [
    *(";", "\xff", "multipart/form-data", "multipart/form-data; boundary=\xff"),
    *("multipart/form-data; boundary=x", "a/b; x*=unknown''%41", "a/b; x*0=a; x*=b"),
    *(
        f"application/x-www-form-urlencoded; charset={name}"
        for name in ("unknown", "hex", "rot13", "idna", "undefined", "utf-16", "unicode_escape")
    ),
]
CSRF = "c" * 32
ODD_HEADERS = [
    *(("CONTENT_TYPE", text) for text in ODD_CONTENT_TYPES),
    *(("CONTENT_LENGTH", text) for text in ("", "0", "999", "9" * 19)),
    *(
        (f"HTTP_{name}", text)
        for name in (
            *("ACCEPT", "AUTHORIZATION", "COOKIE", "HOST", "IDEMPOTENCY_KEY", "IF_NONE_MATCH"),
            *("IF_MODIFIED_SINCE", "ORIGIN", "RANGE", "REFERER", "X_FORWARDED_FOR", "X_REQUEST_ID"),
        )
        for text in ("\xff\x85", "http://[", "Bearer \xff", "a/b;q=nan;x*=unknown''%41")
    ),
    *(
        ("HTTP_COOKIE", f'csrftoken={CSRF}; {name}="{text}"')
        for name in ("sessionid", "messages", "csrftoken")
        for text in (r"\000" * 32, r"\377" * 32)
    ),
]
FORMS = {
    "/admin/login/": {"username": "ada", "password": PASSWORD, "next": "/admin/"},
    "/account/delete/": {"username": "ada", "password": PASSWORD},
    "/account/reset/": {"new_password": "another long phrase"},
}
PAGES = ["/", "/api/schema/", "/api/docs/", "/admin/", "/readyz", "/metrics", *FORMS]


@pytest.fixture
def status_of(scene, settings):
    settings.PROXY_COUNT, settings.METRICS_TOKEN = 1, "secret"
    scene.player.start()  # so that lists have a next page to link to
    for signal in (request_started, request_finished):  # it would end the test's transaction
        signal.disconnect(close_old_connections)

    def send(method, path, query="", body=b"", **headers):
        environ = {
            "REQUEST_METHOD": method,
            "PATH_INFO": path,
            "QUERY_STRING": query,
            "CONTENT_TYPE": "application/x-www-form-urlencoded",
            "CONTENT_LENGTH": str(len(body)),
            "HTTP_HOST": "localhost",
            "HTTP_AUTHORIZATION": f"Bearer {scene.player.token}",
            "HTTP_COOKIE": f"csrftoken={CSRF}",
            "wsgi.input": BytesIO(body),
            "wsgi.url_scheme": "http",
        }
        statuses = []
        with scene.undone():
            list(application(environ | headers, lambda status, _: statuses.append(status)))
        return int(statuses[0][:3])

    return send


@pytest.fixture
def reset_query(ada):
    player = Player.objects.named("ada")
    return f"token={player.pk}-{default_token_generator.make_token(player)}"


def form(fields):
    fields = {"csrfmiddlewaretoken": CSRF} | fields
    return "&".join(f"{name}={quote(value)}" for name, value in fields.items()).encode()


def failures(statuses):
    return [ascii(case)[:120] for case, status in statuses.items() if status >= 500]


def test_odd_paths(scene, status_of):
    texts = [odd.decode("latin-1") for odd in ODD_BYTES]
    requests = [
        (operation.method, scene.path(operation, **{name: text}))
        for operation in OPERATIONS
        for name in set(operation.parameters("path")) - {"id"}
        for text in texts
    ]
    folders = ("/", "/api/", "/api/v1/games/", "/static/", "/admin/", "/account/")
    requests += [("GET", folder + text) for folder in folders for text in texts]
    assert failures({request: status_of(*request) for request in requests}) == []


def test_odd_queries(scene, status_of):
    places = [
        (scene.path(operation, metric=metric), name)
        for operation in OPERATIONS
        for name in operation.parameters("query")
        for metric in ("wins", "daily")
    ]
    places += [("/api/schema/", name) for name in ("format", "version", "lang")]
    places += [("/api/docs/", "version"), ("/api/docs/", "script")]
    places += [("/account/reset/", "token"), ("/admin/login/", "next")]
    requests = {(path, f"{name}={quote(odd)}") for path, name in places for odd in ODD_BYTES}
    for path in {path for path, _ in places}:
        requests |= {(path, query) for query in ("\xff=\xff", "=&&=", "%00=1", "a=1&" * 2000)}
    assert failures({request: status_of("GET", *request) for request in requests}) == []


@pytest.mark.parametrize("path", [*PAGES, "/api/v1/games/", "/static/api/page.css"])
def test_odd_headers(status_of, reset_query, path):
    query = reset_query if path == "/account/reset/" else "limit=1&cursor=&%5Cud800="
    requests = [("POST", query, form(FORMS[path])) if path in FORMS else ("GET", query, b"")]
    requests += [("POST", "", b"{}")] if path == "/api/v1/games/" else []
    statuses = {
        (method, name, text): status_of(method, path, query, body, **{name: text})
        for method, query, body in requests
        for name, text in ODD_HEADERS
    }
    assert failures(statuses) == []


@pytest.mark.parametrize("path", FORMS)
def test_odd_forms(status_of, reset_query, path):
    Player.objects.update(is_staff=True)
    fields = FORMS[path]
    assert status_of("POST", path, reset_query, form(fields)) == (302 if "admin" in path else 200)
    bodies = [form(fields | {name: odd}) for name in fields for odd in ODD_BYTES]
    bodies += [*ODD_BYTES, b"a=1&" * 2000, b"a" * 300_000]
    assert failures({body: status_of("POST", path, reset_query, body) for body in bodies}) == []


def test_odd_methods(status_of):
    methods = ("HEAD", "OPTIONS", "POST", "PUT", "DELETE", "TRACE", "BREW")
    requests = [(method, path) for method in methods for path in PAGES]
    assert failures({request: status_of(*request) for request in requests}) == []
