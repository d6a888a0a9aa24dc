"""Someone at the browser, who finds things by the names that a screen reader would say."""

import re
import secrets

from playwright.sync_api import expect

from tests.client import PASSWORD
from tests.harness.waiting import wait_for

PATIENCE_MS = 60_000
DESKTOP = {"viewport": {"width": 1024, "height": 640}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}

RANKS = {"A": "Ace", "T": "10", "J": "Jack", "Q": "Queen", "K": "King"}
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


def card_name(card):
    return f"{RANKS.get(card[0], card[0])} of {SUITS[card[1]]}"


def cell_name(cell):
    return f"row {cell['row'] + 1}, column {cell['col'] + 1}"


class Player:
    def __init__(self, page, http, errors=None):
        self.page, self.http = page, http
        self.errors = [] if errors is None else errors
        self.tolerated = []
        self.cells = page.locator(".board .cell")
        self.dialog = page.get_by_role("dialog")
        self.prompt = page.locator(".prompt [role=status]")
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note_complaint)

    def _note_complaint(self, message):
        if message.type in ("error", "warning"):
            self.errors.append(message.text)

    def tolerate(self, *failures):
        """Chromium logs every failed request, those that a test provokes too."""
        self.tolerated += [f"Failed to load resource: .*{failure}" for failure in failures]

    def unexpected_errors(self):
        return [
            error
            for error in self.errors
            if not any(re.match(pattern, error) for pattern in self.tolerated)
        ]

    def new_tab(self):
        return Player(self.page.context.new_page(), self.http, self.errors)

    def visit(self, route=""):
        self.page.goto(f"/#/{route}")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).last.click()

    def follow(self, name):
        self.page.get_by_role("link", name=name, exact=True).first.click()

    def submit(self, button, **fields):
        for name, value in fields.items():
            self.page.locator(f"input[name={name}]").fill(value)
        self.page.locator("form").get_by_role("button", name=button).click()

    def register(self):
        username = f"player-{secrets.token_hex(4)}"
        self.visit("register")
        self.submit("Register", username=username, password=PASSWORD)
        self.sees(f"Welcome, {username}.")
        return username

    def sign_in(self, username, password=PASSWORD):
        self.visit("sign-in")
        self.submit("Sign in", username=username, password=password)

    def deal(self, variant, seed):
        self.visit(f"deal?variant={variant}&seed={seed}")
        self.press("Play this deal")
        self.sees_figure("Moves", 0)

    def card(self, card):
        return self.page.locator(f'.board [aria-label^="{card_name(card)},"]')

    def cell(self, row, col):
        return self.page.locator(".board > [role=row]").nth(row).locator(".cell").nth(col)

    def labels(self, selector=".cell"):
        script = "cells => cells.map(cell => cell.ariaLabel)"
        return self.page.locator(f".board {selector}").evaluate_all(script)

    def play(self, moves):
        """Clicks each card, all in one task: no answer from the server can come between them."""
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
        """A headless page is always visible, so this plays the browser's part."""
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
        """The same player on another client."""
        token = self.page.evaluate("JSON.parse(localStorage['addiction.session']).token")
        headers = {"Authorization": f"Bearer {token}"}
        answer = self.http.request(method, f"/api/v1/{path}", json=body or None, headers=headers)
        return answer.raise_for_status().json() if answer.content else None

    def games(self):
        return self.api("GET", "games/")["results"]

    def saved(self, **fields):
        """The newest game, once the server shows it with these fields."""

        def matching():
            game = self.games()[0]
            return game if fields.items() <= game.items() else None

        return wait_for(matching, f"a game with {fields}")

    def log(self):
        return self.api("GET", f"games/{self.games()[0]['id']}/actions/?limit=200")["results"]
