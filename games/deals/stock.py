"""Deals that are proved winnable, kept ready so that requests need not search."""

import time

from django.conf import settings
from django.db.models import Count

from addiction import engine, solver
from addiction.engine import VARIANTS, Variant
from core.refusals import Unavailable
from games.deals import seeds
from games.deals.searching import begin_search
from games.models import Deal, StockedSeed

SECONDS_PER_CANDIDATE = 0.2
SECONDS_PER_DEAL = 10


def winnable_deals(variant: Variant, count: int, player_id: int | None) -> list[Deal]:
    # Before any is taken, since a request that must search starts again.
    if StockedSeed.objects.filter(variant=variant.name)[:count].count() < count:
        begin_search(player_id)
    found = [_take_from_stock(variant) or find_winnable_seed(variant) for _ in range(count)]
    return [seeds.seeded_deal(variant, seed, winnable=True) for seed in found]


def winnable_deal(variant: Variant, player_id: int | None) -> Deal:
    return winnable_deals(variant, 1, player_id)[0]


def top_up_stock() -> bool:
    """Adds one deal, to the variant that has fewest, so that the dailies get their turn."""
    stock = dict(StockedSeed.objects.values_list("variant").annotate(Count("id")))
    name = min(VARIANTS, key=lambda name: stock.get(name, 0))
    if stock.get(name, 0) >= settings.STOCK_SIZE:
        return False
    StockedSeed.objects.create(variant=name, seed=find_winnable_seed(VARIANTS[name]))
    return True


def _take_from_stock(variant: Variant) -> str | None:
    while stocked := StockedSeed.objects.filter(variant=variant.name).first():
        taken, _ = StockedSeed.objects.filter(pk=stocked.pk).delete()
        if taken:  # else a racing request has it
            return stocked.seed
    return None


def find_winnable_seed(variant: Variant) -> str:
    deadline = time.monotonic() + SECONDS_PER_DEAL
    while time.monotonic() < deadline:
        seed = seeds.draw_seed()
        solution = solver.solve(engine.deal(variant, seed), SECONDS_PER_CANDIDATE)
        if solution.verdict is solver.Verdict.WINNABLE:
            return seed
    raise Unavailable("No winnable deal was found in time. Try again.")
