"""A simulated app that follows docs/clients.md, and remembers what the service acknowledged."""

from dataclasses import dataclass, field
from random import Random

from addiction import engine
from tests.client import LOSS, WIN
from tests.clients.players import PRACTICE

ORDERS = [
    {"variant": "mini"},
    {"variant": "classic"},
    {"variant": "mini", "daily": True},
    PRACTICE | {"actions": WIN[:20]},
    PRACTICE | {"actions": WIN},
    {"variant": "mini", "seed": "2", "actions": LOSS},
]


@dataclass(eq=False)
class Request:
    device: "Device"
    method: str
    path: str
    body: dict | None = None
    key: str | None = None
    actions: list = field(default_factory=list)


@dataclass
class Device:
    token: str
    random: Random
    game: dict | None = None
    waiting_for: Request | None = None
    acknowledged: list = field(default_factory=list)
    """Each request that was answered with a game, and that game's id."""

    def next_request(self):
        """The unanswered request again, or else a new one."""
        self.waiting_for = self.waiting_for or self._decide()
        return self.waiting_for

    def receive(self, request, status, answer):
        if request is not self.waiting_for or status == 503:
            return
        self.waiting_for = None
        if status == 409:
            self.game = answer["game"]
        elif request.method == "GET":
            self.game = next(iter(answer["results"]), None)
        else:
            assert status in (200, 201), (request, answer)
            self.game = answer
            self.acknowledged.append((request, answer["id"]))

    def _decide(self):
        game, chance = self.game, self.random.random()
        is_playing = game and game["status"] == "active"
        if chance < (0.1 if is_playing else 0.5):  # picks up what the other device is playing
            return Request(self, "GET", "games/?status=active")
        if not is_playing or chance < 0.15:
            order = self.random.choice(ORDERS)
            key = self.random.randbytes(16).hex()
            return Request(self, "POST", "games/", order, key, order.get("actions", []))
        actions, body = self._actions(game), {"version": game["version"]}
        if len(actions) > 1:
            verb, body = "actions", body | {"actions": actions}
        else:
            verb = {"move": "moves"}.get(actions[0]["type"], actions[0]["type"])
            body |= {name: value for name, value in actions[0].items() if name != "type"}
        return Request(self, "POST", f"games/{game['id']}/{verb}/", body, actions=actions)

    def _actions(self, game):
        weights = {
            "move": 20 * bool(game["legal_moves"]),
            "undo": 4 * game["can_undo"],
            "redeal": 2 * bool(game["redeals_left"]),
            "pause": 2,
            "abandon": 0.5,
        }
        [kind] = ["resume"] if game["paused"] else self.random.choices([*weights], weights.values())
        if kind != "move":
            return [{"type": kind}]
        board, moves = engine.board_from_rows(game["board"]), []
        while board.legal_moves and (not moves or self.random.random() < 0.5):
            move = self.random.choice(board.legal_moves)
            moves.append({"type": "move", "card": move.card, "to": move.target._asdict()})
            board = board.swapped(board.index(move.source), board.index(move.target))
        return moves
