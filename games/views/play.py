from uuid import UUID

from django.http import HttpResponse
from django.utils import timezone
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import caller
from accounts.tokens import Caller
from api.inputs import body, query
from api.paging import PageQuery, Pager, page_json
from api.problems import NotFound
from api.rendering import json_response
from api.schema import Refusal, operation, page_of
from games import problems
from games.hints import take_hint
from games.models import Game
from games.playing import act
from games.presenting import action_json
from games.progress import Intent
from games.queries import current_game
from games.storage import load_with_caller
from games.views import requests, shapes
from games.vocabulary import ActionType

ANY_ACTION: list[Refusal] = [NotFound, problems.VersionConflict, problems.GameOver]
ANY_PLAY: list[Refusal] = [*ANY_ACTION, problems.GamePaused, problems.ActionLimit]
MOVE_REFUSALS: list[Refusal] = [problems.IllegalMove, problems.AmbiguousMove]
RULE_REFUSALS: list[Refusal] = [*MOVE_REFUSALS, problems.NothingToUndo, problems.NoRedealsLeft]


class PlayView(APIView):
    loaded: Game | None = None

    def identify(self, secret: str) -> Caller | None:
        """Fetches the game along with the token, which saves a move one of three round trips."""
        found, self.loaded = load_with_caller(self.kwargs["id"], secret)
        return found

    def play(
        self, request: Request, id: UUID, intents: list[Intent], version: int | None
    ) -> HttpResponse:
        return json_response(act(id, caller(request).id, intents, version, self.loaded))


class MoveView(PlayView):
    @operation(
        "move",
        {200: shapes.Game},
        body=requests.MoveRequest,
        refusals=[*ANY_PLAY, *MOVE_REFUSALS],
        examples={
            "A card, to its one gap": {"card": "4H"},
            "A gap, which takes its one card": {"to": {"row": 2, "col": 2}},
            "Safe to resend": {"card": "2S", "to": {"row": 1, "col": 0}, "version": 7},
        },
    )
    def post(self, request: Request, id: UUID) -> HttpResponse:
        """Moves a card. Send as much of `card`, `from` and `to` as singles out one move."""
        data = body(request, requests.MoveRequest)
        return self.play(request, id, data["actions"], data["version"])


class ActionsView(PlayView):
    @operation(
        "list_actions",
        {200: page_of(shapes.LoggedAction)},
        parameters=[PageQuery],
        refusals=[NotFound],
    )
    def get(self, request: Request, id: UUID) -> Response:
        """The log, oldest first."""
        game = current_game(id, caller(request).id, timezone.now())
        page = Pager(game.log, ("seq",)).page(**query(request, PageQuery))
        return Response(page_json(request, page, [action_json(row, game) for row in page.rows]))

    @operation(
        "send_actions",
        {200: shapes.Game},
        body=requests.BatchRequest,
        refusals=[*ANY_PLAY, *RULE_REFUSALS],
        examples={
            "Three actions": {
                "version": 0,
                "actions": [{"type": "move", "card": "JS"}, {"type": "undo"}, {"type": "redeal"}],
            }
        },
    )
    def post(self, request: Request, id: UUID) -> HttpResponse:
        """Applies all or none, skipping those that the log has from `version` on.

        While the seed is secret, a move cannot follow a new redeal in the same request.
        """
        data = body(request, requests.BatchRequest)
        return self.play(request, id, data["actions"], data.get("version"))


class HintView(APIView):
    @operation(
        "take_hint",
        {200: shapes.Hint},
        body=requests.HintRequest,
        refusals=ANY_PLAY,
    )
    def post(self, request: Request, id: UUID) -> HttpResponse:
        """The solver's next action. From then on the game is a loss in the ranked figures."""
        data = body(request, requests.HintRequest)
        return json_response(take_hint(id, caller(request).id, data.get("version")))


def _plain_view(action: ActionType, description: str, refusals: list[Refusal]) -> type[APIView]:
    class PlainView(PlayView):
        __doc__ = description

        @operation(
            action.value,
            {200: shapes.Game},
            body=requests.ActionRequest,
            refusals=refusals,
        )
        def post(self, request: Request, id: UUID) -> HttpResponse:
            data = body(request, requests.ActionRequest)
            intent = Intent(action, elapsed_ms=data.get("elapsed_ms"))
            return self.play(request, id, [intent], data.get("version"))

    return PlainView


PLAIN_VIEWS = {
    action.value: _plain_view(action, description, refusals)
    for action, description, refusals in (
        (ActionType.UNDO, "Takes back the round's last move.", [*ANY_PLAY, problems.NothingToUndo]),
        (ActionType.REDEAL, "Shuffles the loose cards.", [*ANY_PLAY, problems.NoRedealsLeft]),
        (ActionType.PAUSE, "Stops the play clock.", [*ANY_ACTION, problems.ActionLimit]),
        (ActionType.RESUME, "Starts the play clock again.", [*ANY_ACTION, problems.ActionLimit]),
        (ActionType.ABANDON, "Gives the game up, as a loss.", ANY_ACTION),
    )
}
