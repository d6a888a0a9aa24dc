import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.harness.tools import program
from tests.web.player import DESKTOP, PATIENCE_MS, Player

# Features that use the network, and pages of Chromium's own that double the cost of a profile.
UNWANTED = (
    "MediaRouter,OptimizationHints,Translate,AutofillServerCommunication,PaintHolding,"
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess"
)
FLAGS = ["--disable-gpu", "--disable-quic", f"--disable-features={UNWANTED}"]


@pytest.fixture(scope="module")
def browser():
    """Not for the session: while Playwright's event loop runs, Django refuses to query."""
    chromium = program("chromium", "chromium-browser", "google-chrome")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=FLAGS)


@pytest.fixture(scope="module")
def http(server):
    with httpx.Client(base_url=server.url, timeout=60) as client:
        yield client


@pytest.fixture
def device(browser, server, http):
    """Opens a browser profile of its own. Any error in its console fails the test."""
    players = []

    def open_device(screen=DESKTOP, **options):
        options = {"base_url": server.url, "reduced_motion": "reduce", **screen, **options}
        players.append(Player(browser.new_context(**options).new_page(), http))
        return players[-1]

    yield open_device
    errors = [error for player in players for error in player.unexpected_errors()]
    for player in players:
        player.page.context.close()
    assert errors == []


@pytest.fixture
def player(device):
    return device()
