"""Simulated players who go on throughout, and note how long each request takes. None is resent."""

import secrets
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http.client import HTTPException
from random import Random
from typing import Any, NamedTuple

from benchmarks.connection import Connection, Refused

PASSWORD = "four gaps, one king"
MOVES = 15
PAUSE_SECONDS = 0.05
FAILURES = (Refused, OSError, HTTPException)


class Request(NamedTuple):
    path: str
    started: float
    ended: float
    failure: str | None


class Crowd:
    def __init__(self, port: int) -> None:
        self.port = port
        """Changing it moves everybody to another server, as a proxy would."""
        self.requests: list[Request] = []

    @contextmanager
    def playing(self, players: int) -> Iterator[None]:
        stop = threading.Event()

        def keep_on(number: int) -> None:
            player = _Player(self, Random(number))
            while not stop.is_set():
                with suppress(*FAILURES):  # it has been noted
                    player.visit()

        with ThreadPoolExecutor(players) as pool:
            running = [pool.submit(keep_on, number) for number in range(players)]
            try:
                yield
            finally:
                stop.set()
        for player in running:
            player.result()


class _Player:
    def __init__(self, crowd: Crowd, random: Random) -> None:
        self.crowd, self.random, self.token = crowd, random, ""

    def visit(self) -> None:
        """A guest plays, registers, plays the daily, and may then change their name or leave."""
        self.token = ""
        self.token = self.call("POST", "auth/guest/")["token"]
        self.play({})
        account = {"username": _new_name(), "password": PASSWORD}
        self.token = self.call("POST", "auth/register/", account)["token"]
        self.play({"daily": True})
        self.call("GET", "leaderboards/classic/most_cards_placed/")
        self.play({})
        match self.random.randrange(4):
            case 0:
                self.call("PATCH", "me/", account | {"username": _new_name()})
            case 1:
                self.call("POST", "me/delete/", {"password": PASSWORD})

    def play(self, order: dict[str, Any]) -> None:
        game = self.call("POST", "games/", order)
        path = f"games/{game['id']}"
        while game["legal_moves"] and game["version"] < MOVES:
            game = self.call("POST", f"{path}/moves/", self.random.choice(game["legal_moves"]))
        if game["status"] == "active":
            self.call("POST", f"{path}/abandon/")

    def call(self, method: str, path: str, body: Any = None) -> Any:
        time.sleep(PAUSE_SECONDS)
        client, started, failure = Connection(self.crowd.port, self.token), time.monotonic(), None
        try:
            return client.call(method, path, body)
        except FAILURES as error:
            failure = f"{method} {path}: {error!r}"
            raise
        finally:
            self.crowd.requests.append(Request(path, started, time.monotonic(), failure))
            client.http.close()


def _new_name() -> str:
    return f"Player{secrets.randbelow(10**12)}"
