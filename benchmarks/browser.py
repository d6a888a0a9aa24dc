"""Times how soon the browser client shows the board on a return visit, and draws a tap.

Chromium acts as a phone that has the client in its service worker's cache. Every visit is a new
tab, so its first tap also pays for code that has not run yet.
"""

import json
from argparse import ArgumentParser
from collections import defaultdict
from random import Random
from statistics import median
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright
from tqdm import tqdm

from benchmarks.games import random_game
from benchmarks.tables import print_table
from tests.harness.chromium import launch
from tests.harness.connection import Connection
from tests.harness.logs import logs_kept_on_failure
from tests.harness.server import Server, fresh_server

SLOWDOWN = 4
LOG_LENGTHS = {"early": 10, "late": 1000}
ENDED_GAMES = 8
"""The client keeps this many."""
TAPS_PER_VISIT = 5
BETWEEN_TAPS_MS = 450
LARGEST_BATCH = 200

# The board counts as shown after the first frame in which none of its cards is still arriving.
# A tap's time is the browser's own, from the touch to the frame on the screen. The browser rounds
# it to 8 ms, and reports nothing below 16 ms.
STOPWATCHES = """
    window.boardShown = new Promise(resolve => new MutationObserver((_, observer) => {
        const board = document.querySelector(".board");
        if (!board) return;
        observer.disconnect();
        requestAnimationFrame(async () => {
            const arrivals = board.getAnimations({ subtree: true });
            await Promise.allSettled(arrivals.map(({ finished }) => finished));
            scheduler.postTask(() => resolve(performance.now()), { priority: "user-blocking" });
        });
    }).observe(document, { childList: true, subtree: true }));

    window.taps = [];
    addEventListener("pointerdown", () => taps.push(16), true);
    new PerformanceObserver(list => {
        for (const { interactionId, duration } of list.getEntries())
            if (interactionId) taps.push(Math.max(taps.pop(), duration));
    }).observe({ type: "event", durationThreshold: 16 });
"""
NEXT_SPOT = """() => {
    const find = selector => [...document.querySelectorAll(selector)];
    const choices = [".option", ".movable", ".tool[data-repeatable]"].flatMap(find);
    const { x, y, width, height } = choices[0].getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""
# A tap that the client never hears of shows how much of a tap's time is the browser's own.
IGNORE_TAPS = """() => {
    for (const type of ["pointerdown", "click"])
        addEventListener(type, event => event.stopPropagation(), true);
    addEventListener("click", ({ target }) => { target.style.outline = "1px solid"; }, true);
}"""
STORE_GAMES = """async played => {
    const { games } = await import("/static/web/js/client.js");
    for (const game of played) await games.load(game);
    await navigator.serviceWorker.ready;
}"""


def actions_of(seed: str) -> list[dict[str, Any]]:
    """Return the actions of a simulated player's whole game."""
    return [
        {"type": "move", "card": intent.card, "to": intent.target._asdict()}
        if intent.target
        else {"type": "redeal"}
        for intent, _ in random_game(seed, Random(seed))
    ]


def play(api: Connection, seed: str, actions: list[dict[str, Any]]) -> Any:
    game = api.call("POST", "games/", {"variant": "classic", "seed": seed})
    for start in range(0, len(actions), LARGEST_BATCH):
        batch = actions[start : start + LARGEST_BATCH]
        game = api.call("POST", f"games/{game['id']}/actions/", {"actions": batch})
    return game


def opening(seed: str, length: int) -> list[dict[str, Any]]:
    """Return a log of this length, which stops at the last redeal. Undone moves fill it up."""
    actions = actions_of(seed)
    while actions.pop()["type"] != "redeal":
        pass
    actions.append({"type": "redeal"})
    return ([actions[0], {"type": "undo"}] * ((length - len(actions)) // 2) + actions)[:length]


def used_phone(browser: Browser, server: Server, log_length: int) -> BrowserContext:
    """Return a profile that holds the client, some ended games and one that is under way."""
    api = Connection(server.port)
    session = api.call("POST", "auth/guest/")
    api.token = session["token"]
    played = [play(api, str(seed), actions_of(str(seed))) for seed in range(ENDED_GAMES)]
    played.append(play(api, "100", opening("100", log_length)))
    phone = browser.new_context(
        base_url=server.url,
        viewport={"width": 360, "height": 640},
        device_scale_factor=2,
        has_touch=True,
        is_mobile=True,
    )
    phone.add_init_script(f"localStorage['addiction.session'] ??= {json.dumps(session)!r}")
    phone.add_init_script(STOPWATCHES)
    with phone.new_page() as page:
        page.goto("/#/help")
        page.evaluate(STORE_GAMES, played)
    return phone


def visit(page: Page, slowdown: int) -> tuple[float, list[float]]:
    """Return the milliseconds until the board is shown, and those of each tap.

    The last tap is kept from the client.
    """
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.goto("/", wait_until="commit")
    shown = page.evaluate("boardShown")
    for tap in range(TAPS_PER_VISIT + 1):
        page.wait_for_timeout(BETWEEN_TAPS_MS)
        if tap == TAPS_PER_VISIT:
            page.evaluate(IGNORE_TAPS)
        page.touchscreen.tap(*page.evaluate(NEXT_SPOT))
    page.wait_for_timeout(BETWEEN_TAPS_MS)
    if not page.evaluate("navigator.serviceWorker.controller !== null"):
        raise RuntimeError("The page did not come from the service worker.")
    taps = page.evaluate("taps")
    for _ in taps:  # The moves are undone, or the game would end after a few visits.
        page.keyboard.press("u")
    return shown, taps


def measure(phone: BrowserContext, visits: int) -> dict[str, list[list[float]]]:
    """Return each figure's timings, at full speed and slowed. The two speeds take turns."""
    timings: dict[str, list[list[float]]] = defaultdict(lambda: [[], []])
    for turn, slowdown in tqdm([*enumerate((1, SLOWDOWN))] * visits, desc="visits"):
        with phone.new_page() as page:
            shown, taps = visit(page, slowdown)
        timings["return visit"][turn].append(shown)
        timings["first tap"][turn].append(taps[0])
        timings["later taps"][turn].extend(taps[1:-1])
        timings["a tap that does nothing"][turn].append(taps[-1])
    return timings


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=5, help="for each game and speed")
    asked = parser.parse_args()
    rows = []
    with logs_kept_on_failure(), fresh_server() as server, sync_playwright() as playwright:
        browser = launch(playwright.chromium)
        for stage, log_length in LOG_LENGTHS.items():
            with used_phone(browser, server, log_length) as phone:
                for name, (fast, slow) in measure(phone, asked.visits).items():
                    times = [round(ms) for ms in (median(fast), median(slow), max(slow))]
                    rows.append([f"{name}, {stage}", *times, median(slow) / median(fast)])
    head = ["", "full speed, median ms", "slowed, median ms", "slowed, longest ms", "ratio"]
    print_table(f"A `classic` game at full speed, and slowed {SLOWDOWN} times", head, rows)


if __name__ == "__main__":
    main()
