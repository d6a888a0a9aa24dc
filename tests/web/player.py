"""Someone at the browser, who finds things by the names that a screen reader would say."""

import json
import re
from contextlib import contextmanager, suppress

from playwright.sync_api import Error, expect

from tests.client import PASSWORD
from tests.harness.waiting import wait_for
from tests.web.api import client_of, new_name

PATIENCE_MS = 60_000
DOUBLE_TAP_MS = 420
DESKTOP = {"viewport": {"width": 1024, "height": 640}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}

# A player has seen the tutorial and has turned off the question before a redeal, unless a test
# stores something else. The script also runs on pages that have no storage.
EXPERIENCE = """try {
    localStorage["addiction.tutorial"] ??= '"over"';
    localStorage["addiction.preferences"] ??= '{"askBeforeRedeal":false}';
} catch {}"""

RANKS = {"A": "Ace", "T": "10", "J": "Jack", "Q": "Queen", "K": "King"}
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


def card_name(card):
    return f"{RANKS.get(card[0], card[0])} of {SUITS[card[1]]}"


def cell_name(cell):
    return f"row {cell['row'] + 1}, column {cell['col'] + 1}"


def cards(actions):
    return [action["card"] for action in actions if action["type"] == "move"]


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Player:
    def __init__(self, page, http, network, errors=None):
        self.page, self.http, self.network = page, http, network
        self.errors = [] if errors is None else errors
        # A broken network, or a pause that lands late, is never the client's fault.
        self.tolerated = ["Service Worker registration blocked"]
        self.tolerate("net::ERR_", 409)
        self.cells = page.locator(".board .cell")
        self.dialog = page.get_by_role("dialog")
        self.prompt = page.locator(".prompt [role=status]")
        page.set_default_timeout(PATIENCE_MS)
        page.add_init_script(EXPERIENCE)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note_complaint)

    def _note_complaint(self, message):
        # The bell asks in the background, so its request may be the first to meet an ended token.
        is_bell = message.location["url"].endswith("/me/inbox/?limit=1")
        if message.type in ("error", "warning") and not (is_bell and " 401" in message.text):
            self.errors.append(message.text)

    def tolerate(self, *failures):
        """Allow these failed requests, which Chromium logs as errors even if a test meant them."""
        self.tolerated += [f"Failed to load resource: .*{failure}" for failure in failures]

    def unexpected_errors(self):
        return [
            error
            for error in self.errors
            if not any(re.match(pattern, error) for pattern in self.tolerated)
        ]

    def new_tab(self):
        return Player(self.page.context.new_page(), self.http, self.network, self.errors)

    def visit(self, route=""):
        self.page.goto(f"/#/{route}")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def hesitate(self):
        """Move the page's clock on, so that the next press is not ignored as a hasty one."""
        self.page.clock.fast_forward(DOUBLE_TAP_MS)

    def click(self, locator):
        """Click an element, after dismissing any notice that might cover it."""
        self.page.locator(".notice").evaluate_all("all => all.forEach(notice => notice.click())")
        locator.wait_for()
        self.hesitate()
        locator.click()

    def press(self, name):
        self.click(self.button(name).last)

    def follow(self, name):
        self.click(self.page.get_by_role("link", name=name, exact=True).first)

    def look(self):
        """Wait until the page has loaded and all its controls accept presses."""
        loading = "main[aria-busy], .dealing:not(:has(dialog))"
        expect(self.page.locator(loading)).to_have_count(0)
        self.hesitate()
        expect(self.page.locator(f"[data-fresh], {loading}")).to_have_count(0)

    def key(self, key):
        self.look()
        self.page.keyboard.press(key)

    def submit(self, button, **fields):
        for name, value in fields.items():
            self.page.locator(f"input[name={name}]").fill(value)
        self.click(self.page.locator("form").get_by_role("button", name=button))

    def reconnect(self):
        self.network.mend()
        self.page.evaluate("dispatchEvent(new Event('online'))")

    @contextmanager
    def in_an_instant(self):
        """Stop the page's clock, so that presses are quick however slow the machine is."""
        self.look()
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 60)
        yield
        self.page.clock.resume()

    def double_click(self, locator, between=lambda: None):
        """Click twice on one spot. The second click hits whatever is there after `between`."""
        spot = centre(locator)
        with self.in_an_instant():
            self.page.mouse.click(*spot)
            between()
            self.page.mouse.click(*spot)

    def register(self, username=None):
        username = username or new_name()
        self.visit("register")
        self.submit("Register", username=username, password=PASSWORD)
        self.sees(f"Welcome, {username}.")
        self.look()
        return username

    def sign_in(self, username, password=PASSWORD):
        self.visit("sign-in")
        self.submit("Sign in", username=username, password=password)

    def deal(self, variant, seed):
        self.visit(f"deal?variant={variant}&seed={seed}")
        self.press("Play this deal")
        self.sees_figure("Moves", 0)

    def start(self, **order):
        """Open a game that was dealt over HTTP, as a new guest unless there is a player."""
        if self.page.url == "about:blank":
            self.store(session=self.http.post("/api/v1/auth/guest/").json())
        game = self.api("POST", "games/", **order)
        self.page.evaluate("sessionStorage.clear()")
        self.page.goto("/")
        self.sees_board(game["board"])
        return game

    def store(self, **values):
        """Fill the browser's storage before the client has run."""
        blank = {"content_type": "text/html", "body": "<link rel=icon href=data:,>"}
        self.page.route("**/blank", lambda route: route.fulfill(**blank), times=1)
        self.page.goto("/blank")
        for key, value in values.items():
            entry = [f"addiction.{key}", json.dumps(value)]
            self.page.evaluate("entry => localStorage.setItem(...entry)", entry)

    def be_new(self, **values):
        """Be a new guest, who has not seen the tutorial and has changed no setting."""
        session = self.http.post("/api/v1/auth/guest/").json()
        self.store(**{"session": session, "tutorial": None, "preferences": None} | values)

    def crash(self):
        """End the page's process, so that the page can neither save nor send anything more."""
        with self.page.expect_event("crash"), suppress(Error):
            self.page.goto("chrome://crash")
        self.page.close()

    def card(self, card):
        return self.page.locator(f'.board [aria-label^="{card_name(card)},"]')

    def cell(self, row, col):
        return self.page.locator(".board > [role=row]").nth(row).locator(".cell").nth(col)

    def labels(self, selector=".cell"):
        script = "cells => cells.map(cell => cell.ariaLabel)"
        return self.page.locator(f".board {selector}").evaluate_all(script)

    def play(self, moves):
        """Click each card, all in one task, so that no answer can arrive between the clicks."""
        self.page.evaluate(
            """moves => {
                const find = label => document.querySelector(`.board [aria-label${label}]`);
                for (const [card, gap] of moves) {
                    find(`^="${card},"`).click();
                    find(`$="${gap}, can be chosen"`)?.click();
                }
            }""",
            [[card_name(move["card"]), cell_name(move["to"])] for move in moves],
        )

    def set_hidden(self, hidden):
        """Tell the page that it is hidden or visible. A headless browser never hides a page."""
        self.page.evaluate(
            """value => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def sees(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()

    def figure(self, name):
        return self.page.locator(f'.figures div:has(> dt:text-is("{name}")) dd').first

    def sees_figure(self, name, value):
        expect(self.figure(name)).to_have_text(str(value))

    def sees_board(self, board):
        names = [card_name(card) if card else "(Dead gap|Gap for)" for row in board for card in row]
        self.page.wait_for_function(
            """names => {
                const cells = document.querySelectorAll(".board .cell");
                return cells.length === names.length
                    && names.every((name, at) => cells[at].ariaLabel.match(`^${name}`));
            }""",
            arg=names,
        )

    def api(self, method, path, **body):
        """Call the API as the same player, from outside the browser."""
        token = self.page.evaluate("JSON.parse(localStorage['addiction.session']).token")
        return client_of(self.http, token)(method, path, **body)

    def games(self):
        return self.api("GET", "games/")["results"]

    def saved(self, **fields):
        """Wait until the server shows the newest game with these fields, and return the game."""

        def matching():
            game = self.games()[0]
            return game if fields.items() <= game.items() else None

        return wait_for(matching, f"a game with {fields}")

    def log(self):
        return self.api("GET", f"games/{self.games()[0]['id']}/actions/?limit=200")["results"]

    def focused(self):
        return self.page.evaluate(
            "document.activeElement.ariaLabel ?? document.activeElement.textContent"
        )
