"""Wins a game with the client that openapi-python-client generates, as the package `solitaire`."""

import sys

from solitaire import AuthenticatedClient, Client
from solitaire.api.accounts import create_guest, export_me, register
from solitaire.api.cups import create_cup, get_cup_standings, join_cup
from solitaire.api.games import (
    get_analysis,
    get_calendar,
    get_replay,
    list_games,
    move,
    start_game,
    take_hint,
)
from solitaire.api.stats import get_leaderboard, get_stats
from solitaire.models import (
    CupStatus,
    EndReason,
    Game,
    GameMode,
    GameStatus,
    Metric,
    MoveRequest,
    NewCup,
    NewGame,
    Outlook,
    Problem,
    RegisterRequest,
    VariantName,
)

url = sys.argv[1]
session = create_guest.sync(client=Client(url))
client = AuthenticatedClient(url, session.token, raise_on_unexpected_status=True)

game = start_game.sync(client=client, body=NewGame(VariantName.MINI, seed="4"), idempotency_key="1")
assert game.end_reason is None
while game.status is GameStatus.ACTIVE:
    action = take_hint.sync(game.id, client=client).action
    request = MoveRequest(card=action.card, to=action.to, version=game.version)
    game = move.sync(game.id, client=client, body=request)

refusal = move.sync(game.id, client=client, body=MoveRequest(card="2H"))
assert (refusal.code, refusal.game.end_reason) == ("game_over", EndReason.SOLVED)
assert list_games.sync(client=client, status=game.status).results == [game]
assert len(get_replay.sync(game.id, client=client).actions) == game.moves
assert get_analysis.sync(game.id, client=client).rounds[0].outlook is Outlook.WINNABLE
assert get_leaderboard.sync(VariantName.MINI, Metric.WINS, client=client).me is None
assert export_me.sync(client=client).games[0].id == game.id
wins = get_stats.sync(client=client).variants[game.variant].wins

name = f"generated-{session.user.id}"
register.sync(client=client, body=RegisterRequest(name, "four gaps, one king"))
cup = create_cup.sync(client=client, body=NewCup(variant=VariantName.MINI, max_players=2))
friend = AuthenticatedClient(url, create_guest.sync(client=Client(url)).token)
assert join_cup.sync(cup.code, client=friend).players == 2
for player in (friend, client):
    entry = start_game.sync(client=player, body=NewGame(cup=cup.code, deal=0))
    while entry.status is GameStatus.ACTIVE:
        first = entry.legal_moves[0]
        entry = move.sync(entry.id, client=player, body=MoveRequest(card=first.card, to=first.to))
standings = get_cup_standings.sync(cup.code, client=client)
assert (entry.mode, standings.cup.status) == (GameMode.CUP, CupStatus.CLOSED)
assert {row.username for row in standings.results} == {name, None}
assert get_replay.sync(standings.me.games[0].game_id, client=friend).game == entry
assert get_calendar.sync(client=client).days[-1].attempt is None

# What a later version of the service may answer.
assert Game.from_dict(game.to_dict() | {"variant": "maze", "novelty": 1}).variant == "maze"
assert Problem.from_dict(refusal.to_dict() | {"code": "new", "novelty": 1}).code == "new"

print(game.status, wins)
