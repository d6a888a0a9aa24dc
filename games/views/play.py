from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils import timezone
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.tokens import Caller, identify
from accounts.views.authentication import TokenAuthentication, caller, check_may_write, known
from api.paging import Page, page_json
from api.rendering import Json, json_response
from api.schema import Refusals, operation
from core.refusals import NotFound
from games import refusals
from games.coach.hints import take_hint
from games.play import cache
from games.play.act import act, try_actions
from games.play.log import LogPages
from games.play.lookup import current_game
from games.play.storage import CallerAtGame, caller_at_game
from games.requests import Intent
from games.views import requests, shapes
from games.views.shapes import action_json, game_json, hint_json
from games.vocabulary import ActionType

ANY_ACTION: Refusals = [NotFound, refusals.VersionConflict, refusals.GameOver]
ANY_PLAY: Refusals = [*ANY_ACTION, refusals.GamePaused, refusals.ActionLimit]
MOVE_REFUSALS: Refusals = [refusals.IllegalMove, refusals.AmbiguousMove]
RULE_REFUSALS: Refusals = [*MOVE_REFUSALS, refusals.NothingToUndo, refusals.NoRedealsLeft]

NO_FIELDS = {"As the game stands": {}, "Safe to resend": {"version": 7}}


class PlayView(APIView):
    """Finds the game together with the caller, in the cache or else with one statement."""

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        response = super().dispatch(request, *args, **kwargs)
        # A DRF view and its request refer to each other. Breaking that cycle frees both at once,
        # so the next move reuses memory that is still in the processor's cache.
        (self.request.parser_context or {}).clear()
        vars(self).clear()
        return response

    def get_authenticators(self) -> list[BaseAuthentication]:
        return [TokenAuthentication(self._look_up)]

    def _look_up(self, secret: str) -> Caller | None:
        cached = self.request.method == "POST" and cache.take(self.kwargs["id"], secret)
        return cached or caller_at_game(self.kwargs["id"], secret)

    def play(
        self, request: Request, id: UUID, intents: list[Intent], version: int | None
    ) -> HttpResponse:
        player, acted = caller(request), None
        if isinstance(player, CallerAtGame):
            acted = try_actions(player.game, intents, version, player.cached)
            if not acted:  # The write may have failed because of the token.
                check_may_write(known(identify(player.token)))
        acted = acted or act(id, player.id, intents, version)
        response = json_response(game_json(acted.game, acted.at, acted.progress))
        cache.keep(player, acted)
        return response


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
    def post(self, request: Request, id: UUID, body: Json) -> HttpResponse:
        """Moves a card. Send as much of `card`, `from` and `to` as singles out one move."""
        return self.play(request, id, body["actions"], body["version"])


class ActionsView(PlayView):
    @operation(
        "list_actions",
        {200: Page[shapes.LoggedAction]},
        query=requests.LogQuery,
        refusals=[NotFound],
    )
    def get(self, request: Request, id: UUID, query: Json) -> Response:
        """Lists the actions in the game's log, oldest first."""
        game = current_game(id, caller(request).id, timezone.now())
        page = LogPages(game, query["after"]).page(query["limit"], query.get("cursor"))
        return Response(page_json(request, page, [action_json(row) for row in page.rows]))

    @operation(
        "send_actions",
        {200: shapes.Game},
        body=requests.BatchRequest,
        refusals=[*ANY_PLAY, *RULE_REFUSALS],
        examples={
            "Three actions": {
                "actions": [{"type": "move", "card": "JS"}, {"type": "undo"}, {"type": "redeal"}],
            }
        },
    )
    def post(self, request: Request, id: UUID, body: Json) -> HttpResponse:
        """Applies all the actions or none. Those that were applied after `version` are skipped.

        While the seed is secret, a move cannot follow a new redeal in the same request.
        """
        return self.play(request, id, body["actions"], body.get("version"))


class HintView(APIView):
    @operation(
        "take_hint",
        {200: shapes.Hint},
        body=requests.HintRequest,
        examples=NO_FIELDS,
        refusals=[*ANY_PLAY, refusals.NotYetAvailable],
    )
    def post(self, request: Request, id: UUID, body: Json) -> HttpResponse:
        """Returns the solver's next action. The game then counts as a loss in ranked figures."""
        hint = take_hint(id, caller(request).id, body.get("version"))
        return json_response(hint_json(hint, timezone.now()))


def _plain_view(action: ActionType, description: str, refusals: Refusals) -> type[APIView]:
    class PlainView(PlayView):
        __doc__ = description

        @operation(
            action.value,
            {200: shapes.Game},
            body=requests.ActionRequest,
            examples=NO_FIELDS,
            refusals=refusals,
        )
        def post(self, request: Request, id: UUID, body: Json) -> HttpResponse:
            intent = Intent(action, elapsed_ms=body.get("elapsed_ms"))
            return self.play(request, id, [intent], body.get("version"))

    return PlainView


PLAIN_VIEWS = {
    action.value: _plain_view(action, description, refusals)
    for action, description, refusals in (
        (ActionType.UNDO, "Takes back the round's last move.", [*ANY_PLAY, refusals.NothingToUndo]),
        (
            ActionType.REDEAL,
            "Shuffles the cards that are not yet placed.",
            [*ANY_PLAY, refusals.NoRedealsLeft],
        ),
        (ActionType.PAUSE, "Stops the play clock.", [*ANY_ACTION, refusals.ActionLimit]),
        (ActionType.RESUME, "Starts the play clock again.", [*ANY_ACTION, refusals.ActionLimit]),
        (ActionType.ABANDON, "Gives the game up, as a loss.", ANY_ACTION),
    )
}
