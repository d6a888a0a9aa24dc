"""Deals a player's own seed, with what the server has already proved and published about it."""

from datetime import datetime

from django.db.models import Q

from addiction.engine import SHUFFLE_VERSION, Variant
from games.deals.practice import practice_grades
from games.deals.seeds import seeded_deal
from games.models import Deal


def known_deal(variant: Variant, seed: str, now: datetime) -> Deal:
    """Return the seed's deal. A seed that is still secret is treated as one never seen."""
    if grade := practice_grades(variant).get(seed):
        return seeded_deal(variant, seed, winnable=True, difficulty=grade)
    revealed = Q(closes_at__lte=now) | Q(closes_at=None, games__end_reason__isnull=False)
    proved = Deal.objects.filter(
        revealed, winnable=True, variant=variant.name, seed=seed, shuffle_version=SHUFFLE_VERSION
    )
    if grades := proved.values_list("difficulty", flat=True)[:1]:
        return seeded_deal(variant, seed, winnable=True, difficulty=grades[0])
    return seeded_deal(variant, seed)
