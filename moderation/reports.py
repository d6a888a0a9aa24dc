from uuid import UUID

from django.utils import timezone

from accounts.locking import locked_with
from accounts.lookup import get_registered_player
from core.rates import charge
from core.refusals import Invalid
from moderation.models import Case


def report(
    reporter_id: int, player_id: int, reason: str, note: str, game_id: UUID | None = None
) -> Case:
    """A repeat gives the same case, for as long as that is open."""
    if player_id == reporter_id:
        raise Invalid(("player_id", "You cannot report yourself."))
    player = get_registered_player(player_id)
    if game_id and not player.games.filter(pk=game_id).exists():
        raise Invalid(("game_id", "That player has no such game."))
    charge("report", reporter_id)
    with locked_with(reporter_id, player) as reporter:
        same = {"player": player, "reason": reason, "note": note, "game_id": game_id, "outcome": ""}
        return reporter.reports.filter(**same).first() or reporter.reports.create(
            **same, name_then=str(player), opened_at=timezone.now()
        )
