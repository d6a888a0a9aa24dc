from core.metrics import SEARCHES
from core.rates import charge
from core.shares import Share, claim


def begin_search(player_id: int | None) -> None:
    """Call it before a search that a request asks for, outside any transaction."""
    claim(Share.SEARCH)
    if player_id is not None:
        charge("search", player_id)
    SEARCHES.labels("run").inc()
