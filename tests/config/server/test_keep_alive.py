import time
from http.client import HTTPConnection

import pytest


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
