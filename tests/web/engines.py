"""Debian's Firefox and WebKit, which Playwright cannot drive, through their own WebDrivers.

Each is a context manager that gives a `Window`.
"""

import json
import os
import re
import socket
from collections.abc import Callable
from contextlib import ExitStack, contextmanager
from functools import partial
from secrets import token_hex
from typing import NamedTuple

import httpx

from tests.harness.logs import log_file
from tests.harness.programs import Program, listening
from tests.harness.tools import program
from tests.harness.waiting import free_port, wait_for


class Window(NamedTuple):
    navigate: Callable
    execute: Callable
    perform: Callable
    screenshot: Callable

    def run(self, expression, *arguments):
        return self.execute({"script": f"return {expression}", "args": arguments})

    def wait_for(self, expression, *arguments):
        return wait_for(lambda: self.run(expression, *arguments), f"{expression} {arguments}")

    def press(self, *spots):
        """Press the mouse on the first spot and let go on the last. One spot makes a click."""
        first, *rest = (
            {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0} for x, y in spots
        )
        steps = [
            first,
            {"type": "pointerDown", "button": 0},
            *rest,
            {"type": "pointerUp", "button": 0},
        ]
        self.perform({"actions": [{"type": "pointer", "id": "mouse", "actions": steps}]})


@contextmanager
def firefox(folder):
    """Debian has no geckodriver, so this speaks Marionette: each message is `length:JSON`."""
    port = free_port()
    (folder / "user.js").write_text(f'user_pref("marionette.port", {port});')
    command = [program("firefox-esr", "firefox"), "--headless", "--marionette", "--profile", folder]
    with (
        listening(command, port, log_file("firefox"), env=os.environ | {"HOME": str(folder)}),
        socket.create_connection(("127.0.0.1", port), timeout=120) as connection,
        connection.makefile("rb") as stream,
    ):

        def receive():
            length = b"".join(iter(lambda: stream.read(1) or b":", b":"))
            return json.loads(stream.read(int(length)))

        def command_(name):
            def send(parameters):
                message = json.dumps([0, 1, f"WebDriver:{name}", parameters]).encode()
                connection.sendall(b"%d:%s" % (len(message), message))
                _, _, error, result = receive()
                assert not error, error
                return result and result.get("value")

            return send

        receive()  # a greeting
        command_("NewSession")({})
        names = ("Navigate", "ExecuteScript", "PerformActions", "TakeScreenshot")
        yield Window(*map(command_, names))


@contextmanager
def webkit(folder):
    port, driver = free_port(), program("WebKitWebDriver")
    with ExitStack() as stack:
        environment = os.environ | {
            "DISPLAY": stack.enter_context(_display()),
            "HOME": str(folder),
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # there is no GPU
        }
        stack.enter_context(
            listening([driver, f"--port={port}"], port, log_file("webkit"), env=environment)
        )
        http = stack.enter_context(httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=120))

        def send(path, parameters=None):
            answer = http.request("POST" if parameters else "GET", path, json=parameters)
            assert answer.is_success, answer.text
            return answer.json()["value"]

        session = f"/session/{send('/session', {'capabilities': {}})['sessionId']}"
        paths = ("url", "execute/sync", "actions", "screenshot")
        yield Window(*(partial(send, f"{session}/{path}") for path in paths))


@contextmanager
def _display():
    """Run an X server, and yield the name of the display that it has chosen."""
    log = log_file(f"xvfb-{token_hex(4)}")
    with Program([program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"], log):
        number = wait_for(lambda: re.search(r"^(\d+)\n", log.read_text(), re.M), "a display")
        yield f":{number[1]}"
