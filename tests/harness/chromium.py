"""The system's Chromium, driven by Playwright."""

from playwright.sync_api import Browser, BrowserType

from tests.harness.tools import program

WHOLE = ("chromium", "chromium-browser", "google-chrome")
# Features that use the network, and pages of Chromium's own that double the cost of a profile.
UNWANTED = (
    "MediaRouter,OptimizationHints,Translate,AutofillServerCommunication,PaintHolding,"
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess"
)
FLAGS = ["--disable-gpu", "--disable-quic", f"--disable-features={UNWANTED}"]


def launch(chromium: BrowserType, *, whole: bool = False) -> Browser:
    """The headless shell is the same engine, and cheaper since it draws no browser window."""
    names = WHOLE if whole else ("chromium-headless-shell", *WHOLE)
    return chromium.launch(executable_path=program(*names), args=FLAGS)
