"""The rules of a cup's games."""

from datetime import datetime

from accounts.models import Player
from core.refusals import Forbidden, Invalid
from cups.lookup import check_open, get_cup
from cups.models import Seat
from cups.tally import recount_seat
from games.models import Deal, Game
from games.modes import Games, Mode, nothing
from games.orders import Order
from games.vocabulary import ModeName


def _deal(order: Order, player_id: int, now: datetime) -> Deal:
    cup = get_cup(order.cup or "")
    _check_seat(cup.code, player_id)
    if (order.cup_deal or 0) >= cup.deals:
        raise Invalid(("deal", f"This cup's deals count from 0 to {cup.deals - 1}."))
    check_open(cup, now)
    return Deal.objects.get(cup=cup.code, cup_deal=order.cup_deal)


def _attempt(games: Games, order: Order, now: datetime) -> Game | None:
    return games.filter(cup=order.cup, cup_deal=order.cup_deal).first()


def _on_start(player: Player, game: Game) -> None:
    _check_seat(game.cup, player.pk)  # which the owner may just have taken away
    recount_seat(player, game.cup)


def _on_end(player: Player, game: Game) -> None:
    recount_seat(player, game.cup)
    game.refresh_from_db(fields=["shared_until"])  # this ending may have closed the cup


def _has_seat(code: str | None, player_id: int) -> bool:
    return Seat.objects.filter(cup__code=code, player=player_id).exists()


def _check_seat(code: str | None, player_id: int) -> None:
    if not _has_seat(code, player_id):
        raise Forbidden("Join the cup first.")


CUP = Mode(
    name=ModeName.CUP,
    asked_by=lambda order: order.cup is not None,
    deal=_deal,
    attempt=_attempt,
    replaces=nothing,
    takes_hints=False,
    contest=True,
    shown_to=lambda game, viewer_id: _has_seat(game.cup, viewer_id),
    on_start=_on_start,
    on_end=_on_end,
)
