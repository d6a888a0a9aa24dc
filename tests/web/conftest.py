from contextlib import ExitStack

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.harness.chromium import launch
from tests.web.bundle import BundlingRelay
from tests.web.network import Network
from tests.web.player import DESKTOP, PATIENCE_MS, Player


@pytest.fixture(scope="package")
def chromium():
    """Run Playwright for this folder only, as Django refuses queries while its event loop runs."""
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium


@pytest.fixture(scope="package")
def browser(chromium):
    return launch(chromium)


@pytest.fixture(scope="module")
def whole_browser(chromium):
    """The complete Chromium, which has more features than the headless shell and costs more."""
    with launch(chromium, whole=True) as whole:
        yield whole


@pytest.fixture(scope="module")
def http(server):
    with httpx.Client(base_url=server.url, timeout=60, verify=False) as client:
        yield client


@pytest.fixture
def device(browser, server, http):
    """A function that opens a browser profile with its own network.

    Any error in a profile's console fails the test.
    """
    players = []
    with ExitStack() as stack:

        def open_device(screen=DESKTOP, browser=browser, **options):
            network = stack.enter_context(Network(server))
            usual = {"reduced_motion": "reduce", "service_workers": "block", "locale": "en-GB"}
            if "service_workers" not in options:
                network.RequestHandlerClass = BundlingRelay
            context = browser.new_context(base_url=network.url, **usual | screen | options)
            stack.callback(context.close)
            context.clock.install()  # The clock runs as usual until a test moves or stops it.
            players.append(Player(context.new_page(), http, network))
            return players[-1]

        yield open_device
        assert [error for player in players for error in player.unexpected_errors()] == []


@pytest.fixture
def player(device):
    return device()
