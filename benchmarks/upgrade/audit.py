"""`verify` for every board, the players who were there meanwhile, and a sample of the others.

All of a million games would take hours. It runs in a process with the server's settings.
"""

from collections.abc import Iterator

from accounts.lookalikes import looks
from accounts.models import Player
from players.verify import verify_boards, verify_player

SAMPLE = 50


def differences(stored_players: int) -> Iterator[str]:
    sample = range(1, stored_players, stored_players // SAMPLE + 1)
    for player in Player.objects.filter(pk__in=sample) | Player.objects.filter(
        pk__gt=stored_players
    ):
        yield from (difference.text for difference in verify_player(player, repair=False))
        if player.username and (player.look, player.folded_look) != looks(player.username):
            yield f"player {player.pk}: the name has other looks"
    yield from (difference.text for difference in verify_boards(repair=False))
