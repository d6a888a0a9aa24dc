"""Players who make random legal moves, resend until answered, and note what was acknowledged."""

import threading
import time
from collections import Counter
from datetime import UTC, datetime
from random import Random
from typing import Any, NamedTuple

import httpx

Json = dict[str, Any]

PATIENCE_SECONDS = 180


class Acknowledged(NamedTuple):
    type: str
    card: str | None
    target: int | None
    sent_at: datetime
    """When the copy that got the answer was sent."""


class Player:
    def __init__(self, url: str, number: int, random: Random) -> None:
        self.random = random
        self.logs: dict[str, list[Acknowledged]] = {}
        self.actions = 0
        self.failures: Counter[str] = Counter()
        self.client = httpx.Client(base_url=f"{url}/api/v1/", timeout=60, verify=False)
        account = {"username": f"player{number}", "password": "four gaps, one king"}
        answer, _ = self._send("auth/register/", account)
        self.client.headers["Authorization"] = f"Bearer {answer['token']}"

    def play(self, stop: threading.Event) -> None:
        left_open: dict[str, str] = {}
        while not stop.is_set():
            variant = self.random.choice(["mini", "mini", "mini", "classic", "montana"])
            key = {"Idempotency-Key": f"game-{len(self.logs)}"}
            game, sent_at = self._send("games/", {"variant": variant}, key)
            self.logs[game["id"]] = []
            if replaced := left_open.pop(variant, None):
                self.logs[replaced].append(Acknowledged("abandon", None, None, sent_at))
            while game["status"] == "active" and not stop.is_set() and self.random.random() > 0.01:
                game = self._act(game)
            if game["status"] == "active":
                left_open[variant] = game["id"]

    def _act(self, game: Json) -> Json:
        actions = [self._choose(game)]
        body: Json
        if self.random.random() < 0.1:
            actions = [{"type": "pause"}, {"type": "resume"}, *actions]
            path, body = "actions", {"actions": actions}
        else:
            body = dict(actions[0])
            path = body.pop("type").replace("move", "moves")
        path = f"games/{game['id']}/{path}/"
        answer, sent_at = self._send(path, body | {"version": game["version"]})
        width = len(game["board"][0])
        for action in actions:
            target = action["to"]["row"] * width + action["to"]["col"] if "to" in action else None
            note = Acknowledged(action["type"], action.get("card"), target, sent_at)
            self.logs[game["id"]].append(note)
        self.actions += len(actions)
        return answer

    def _choose(self, game: Json) -> Json:
        luck = self.random.random()
        if luck < 0.01:
            return {"type": "abandon"}
        if luck < 0.1 and game["can_undo"]:
            return {"type": "undo"}
        if not game["legal_moves"]:
            return {"type": "redeal"}
        return {"type": "move", **self.random.choice(game["legal_moves"])}

    def _send(self, path: str, body: Json, headers: Json | None = None) -> tuple[Json, datetime]:
        """A fault excuses only no answer, or a 503 with Retry-After."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            sent_at = datetime.now(UTC)
            try:
                response = self.client.post(path, json=body, headers=headers)
            except httpx.TransportError:
                self.failures["no answer"] += 1
            else:
                if response.is_success:
                    return response.json(), sent_at
                if response.status_code != 503 or "Retry-After" not in response.headers:
                    raise RuntimeError(f"{path} answered {response.status_code}: {response.text}")
                self.failures["503"] += 1
            time.sleep(0.2)
        raise TimeoutError(f"{path} got no answer in {PATIENCE_SECONDS} s.")
