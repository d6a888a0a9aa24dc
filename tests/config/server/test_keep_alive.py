"""What real clients send, and a strict server would refuse or hang up on."""

import json
import socket
import time
from http.client import HTTPConnection, HTTPResponse

import pytest

from tests.client import PASSWORD


@pytest.mark.parametrize(("path", "status"), [("games", 401), ("nowhere", 404)])
def test_a_refusal_before_the_body_is_read_keeps_the_connection(server, path, status):
    def late_body():
        time.sleep(0.1)  # as on a slow network, the body arrives after the headers
        yield b"{}"

    connection = HTTPConnection("127.0.0.1", server.port, timeout=30)
    for _ in range(3):
        connection.request("POST", f"/api/v1/{path}/", late_body(), {"Content-Length": "2"})
        response = connection.getresponse()
        assert response.read()
        assert (response.status, response.will_close) == (status, False)
    connection.close()


def test_a_query_in_raw_utf8_and_a_method_in_lower_case_are_taken_as_curl_sends_them(server):
    guest = server.guest()
    account = {"username": "Ærøskøbing", "password": PASSWORD}
    token = guest.post("auth/register/", json=account).raise_for_status().json()["token"]
    headers = f"Host: localhost\r\nAuthorization: Bearer {token}\r\n\r\n"
    with socket.create_connection(("127.0.0.1", server.port), 30) as link:
        for method, search in (("GET", "Ærø"), ("get", "%C3%86r")):
            link.sendall(
                f"{method} /api/v1/players/?search={search} HTTP/1.1\r\n{headers}".encode()
            )
            response = HTTPResponse(link)
            response.begin()
            assert response.status == 200
            assert [found["username"] for found in json.load(response)["results"]] == ["Ærøskøbing"]


def test_a_body_that_looks_like_such_a_request_is_left_as_it_is(server):
    body = "get /ææææ HTTP/1.1\r\n".encode()

    def late_body():
        time.sleep(0.1)  # so that it arrives by itself, as a request would
        yield body

    connection = HTTPConnection("127.0.0.1", server.port, timeout=30)
    for _ in range(2):
        connection.request("POST", "/healthz", late_body(), {"Content-Length": len(body)})
        assert json.load(connection.getresponse()) == {"status": "ok"}
    connection.close()
