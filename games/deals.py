"""Where deals come from: chance, the stock of winnable ones, and the dailies."""

import secrets
import time
from datetime import date, timedelta

from django.conf import settings
from django.db.models import Count
from django.utils import timezone

from addiction import engine, solver
from addiction.engine import VARIANTS, Variant
from api.problems import Unavailable
from games.models import Deal, StockedSeed
from games.searching import search_slot

SECONDS_PER_CANDIDATE = 0.2
SECONDS_PER_DEAL = 10


def draw_seed() -> str:
    return secrets.token_hex(16)


def seeded_deal(variant: Variant, seed: str, *, winnable: bool = False) -> Deal:
    board = str(engine.deal(variant, seed))
    return Deal(variant=variant.name, seed=seed, board=board, winnable=winnable)


def random_deal(variant: Variant) -> Deal:
    while True:
        deal = seeded_deal(variant, draw_seed())
        if deal.position.board.legal_moves:
            return deal


def winnable_deal(variant: Variant, player_id: int | None) -> Deal:
    seed = _take_from_stock(variant)
    if seed is None:
        with search_slot(player_id):
            seed = _find_winnable_seed(variant)
    return seeded_deal(variant, seed, winnable=True)


def stored_daily(variant: Variant, day: date) -> Deal | None:
    return Deal.objects.filter(variant=variant.name, daily_date=day).first()


def daily_deal(variant: Variant, day: date, player_id: int | None) -> Deal:
    return stored_daily(variant, day) or _adopt_daily(winnable_deal(variant, player_id), day)


def prepare_dailies() -> bool:
    """Today's and tomorrow's, so that nobody waits for a search at midnight."""
    today = timezone.now().date()
    for day in (today, today + timedelta(days=1)):
        for variant in VARIANTS.values():
            if not stored_daily(variant, day):
                _adopt_daily(seeded_deal(variant, _find_winnable_seed(variant), winnable=True), day)
                return True
    return False


def top_up_stock() -> bool:
    """Adds one deal, to the variant that has fewest, so that other jobs get their turn."""
    stock = dict(StockedSeed.objects.values_list("variant").annotate(Count("id")))
    name = min(VARIANTS, key=lambda name: stock.get(name, 0))
    if stock.get(name, 0) >= settings.STOCK_SIZE:
        return False
    StockedSeed.objects.create(variant=name, seed=_find_winnable_seed(VARIANTS[name]))
    return True


def _adopt_daily(deal: Deal, day: date) -> Deal:
    """When first requests race, the database keeps one deal and all of them get that."""
    deal.daily_date = day
    Deal.objects.bulk_create([deal], ignore_conflicts=True)
    return Deal.objects.get(variant=deal.variant, daily_date=day)


def _take_from_stock(variant: Variant) -> str | None:
    while stocked := StockedSeed.objects.filter(variant=variant.name).first():
        taken, _ = StockedSeed.objects.filter(pk=stocked.pk).delete()
        if taken:  # else a racing request has it
            return stocked.seed
    return None


def _find_winnable_seed(variant: Variant) -> str:
    deadline = time.monotonic() + SECONDS_PER_DEAL
    while time.monotonic() < deadline:
        seed = draw_seed()
        solution = solver.solve(engine.deal(variant, seed), SECONDS_PER_CANDIDATE)
        if solution.verdict is solver.Verdict.WINNABLE:
            return seed
    raise Unavailable("No winnable deal was found in time. Try again.")
