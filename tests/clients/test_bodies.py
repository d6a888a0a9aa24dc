"""Bodies as they arrive over real HTTP: in chunks, too large, or cut off."""

import json
import socket
from http.client import HTTPResponse

import pytest

from tests.client import WIN, part
from tests.clients.players import PRACTICE, answer

pytestmark = pytest.mark.clients

MOST_BYTES = 256 * 1024
CHUNKED = "Transfer-Encoding: chunked"


@pytest.fixture
def client(server):
    return server.guest()


@pytest.fixture
def post_game(server, client):
    """Sends exactly these bytes, and reads the answer without sending more."""

    def post(framing, sent, *, hang_up=False):
        token = client.headers["Authorization"]
        lines = [
            "POST /api/v1/games HTTP/1.1",
            "Host: localhost",
            f"Authorization: {token}",
            framing,
        ]
        with socket.create_connection(("127.0.0.1", server.port), timeout=60) as link:
            link.sendall("\r\n".join([*lines, "", ""]).encode() + sent)
            if hang_up:
                link.shutdown(socket.SHUT_WR)
                return link.recv(1000)
            response = HTTPResponse(link)
            response.begin()
            return response.status, response.read()

    return post


def chunks(body, size):
    pieces = (body[start : start + size] for start in range(0, len(body), size))
    return b"".join(b"%x\r\n%s\r\n" % (len(piece), piece) for piece in pieces)


@pytest.mark.parametrize(("length", "size"), [(0, 1), (MOST_BYTES, 5000)])
def test_a_chunked_body_is_read_whole(post_game, length, size):
    body = json.dumps(PRACTICE | {"actions": WIN}).encode("utf-8-sig").ljust(length)
    status, content = post_game(CHUNKED, chunks(body, size) + b"0\r\n\r\n")
    assert (status, json.loads(content)["status"]) == (201, "won")


@pytest.mark.parametrize(("framing", "sent"), [(CHUNKED, b"0\r\n\r\n"), ("Accept: */*", b"")])
def test_no_body_needs_no_length(post_game, framing, sent):
    assert post_game(framing, sent)[0] == 201


@pytest.mark.parametrize(
    ("framing", "sent"),
    [(f"Content-Length: {10**12}", b"{"), (CHUNKED, chunks(b" " * (MOST_BYTES + 1), 5000))],
    ids=["declared", "chunked"],
)
def test_too_large_a_body_is_refused_before_it_ends(post_game, framing, sent):
    status, content = post_game(framing, sent)
    assert (status, json.loads(content)["code"]) == (413, "too_large")


@pytest.mark.parametrize("wrap", [bytes, lambda body: iter([body])], ids=["declared", "chunked"])
def test_an_ordinary_client_gets_the_refusal_and_can_go_on(client, wrap):
    refused = client.post("games/", content=wrap(b"{}".ljust(MOST_BYTES + 1)))
    assert part(refused.json(), "status", "code") == (413, "too_large")
    assert refused.headers["Connection"] == "close"
    assert answer(client.get("games/"))["results"] == []


@pytest.mark.parametrize("length", ["-1", "²", "1e3", "9" * 5000], ids=lambda text: text[:5])
def test_a_length_that_is_no_number_is_refused(post_game, length):
    assert post_game(f"Content-Length: {length}", b"")[0] == 400


@pytest.mark.parametrize("framing", [CHUNKED, "Content-Length: 18"])
def test_a_body_that_breaks_off_is_not_taken_for_an_empty_one(client, post_game, framing):
    """Else a lost connection would start a classic game, and abandon the one being played."""
    assert post_game(f"{framing}\r\nContent-Type: application/json", b"", hang_up=True) == b""
    assert answer(client.get("games/"))["results"] == []
