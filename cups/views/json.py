"""Cups as the API shows them."""

from collections import defaultdict
from datetime import datetime
from typing import Any

from django.db.models import prefetch_related_objects
from rest_framework.request import Request

from accounts.views.authentication import caller_id
from accounts.views.json import mark_blocked, name_json
from addiction.engine import seed_hash
from api.rendering import Json
from cups.models import Cup, CupStatus, Seat
from cups.tally import PACKING
from games.models import Deal


def cups_json(request: Request, cups: list[Cup], now: datetime) -> list[Json]:
    prefetch_related_objects(cups, "owner", "rematch")
    seeds = defaultdict(list)
    deals = Deal.objects.filter(cup__in=[cup.code for cup in cups]).order_by("cup_deal")
    for code, seed in deals.values_list("cup", "seed"):
        seeds[code].append(seed)
    seats = Seat.objects.filter(cup__in=cups, player__in=[caller_id(request)])
    games = dict(seats.values_list("cup", "games"))
    rows = [_cup_json(cup, seeds[cup.code], games.get(cup.pk), now) for cup in cups]
    mark_blocked(request, *(row["owner"] for row in rows if row["owner"]))
    return rows


def cup_json(request: Request, cup: Cup, now: datetime) -> Json:
    return cups_json(request, [cup], now)[0]


def _cup_json(cup: Cup, seeds: list[str], games: list[Json] | None, now: datetime) -> Json:
    """`games` are the caller's, or None for a stranger."""
    status, joined = cup.status(now), games is not None
    return {
        "code": cup.code,
        "name": str(cup),
        "variant": cup.variant,
        "deals": cup.deals,
        "status": status,
        "opens_at": cup.opens_at,
        "closes_at": cup.closes_at,
        "max_players": cup.max_players,
        "players": cup.players,
        "listed": cup.listed,
        "owner": name_json(cup.owner) if cup.owner and cup.owner.is_listed else None,
        "joined": joined,
        "games": games or [],
        "rematch": cup.rematch.code if joined and cup.rematch else None,
        "seed_hashes": [seed_hash(seed) for seed in seeds],
        "seeds": seeds if status is CupStatus.CLOSED else None,
    }


def standing_json(row: Any, rank: int) -> Json:
    return {
        "rank": rank,
        "player_id": row.player_id,
        "username": row.username,
        "cards_placed": PACKING.cards(row.score),
        "wins": sum(game["counts"] and game["status"] == "won" for game in row.games),
        "time_ms": PACKING.time_ms(row.score),
        "finished": row.finished,
        "games": row.games,
    }
