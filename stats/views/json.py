from accounts.models import Player
from addiction.engine import VARIANTS
from api.rendering import Json
from stats.periods import ALL, PERSONAL
from stats.totals import Totals


def personal_stats_json(player: Player) -> Json:
    figures = _figures(player)
    variants = {name: figures[name, PERSONAL] | {"ranked": figures[name, ALL]} for name in VARIANTS}
    return {"player_id": player.pk, "username": player.username, "variants": variants}


def public_stats_json(player: Player) -> Json:
    figures = _figures(player)
    return {
        "player_id": player.pk,
        "username": player.username,
        "variants": {name: figures[name, ALL] for name in VARIANTS},
    }


def _figures(player: Player) -> dict[tuple[str, str], Json]:
    scopes = (PERSONAL, ALL)
    stored = {
        (row.variant, row.scope): row.totals for row in player.figures.filter(scope__in=scopes)
    }
    return {
        (variant, scope): _present(stored.get((variant, scope), Totals()))
        for variant in VARIANTS
        for scope in scopes
    }


def _present(totals: Totals) -> Json:
    return {
        "played": totals.played,
        "wins": totals.wins,
        "losses": totals.played - totals.wins,
        "abandoned": totals.abandoned,
        "win_rate": totals.wins / totals.played if totals.played else None,
        "current_streak": totals.current_streak,
        "best_streak": totals.best_streak,
        "fastest_time_ms": totals.fastest_time_ms,
        "fewest_moves": totals.fewest_moves,
        "most_cards_placed": totals.most_cards_placed,
    }
