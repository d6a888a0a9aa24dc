from games.play.locks import locked_players
from stats.models import Result


def test_locking_players_settles_their_overdue_games_in_the_order_of_their_ids(ada, bob, clock):
    bob.start(), ada.start()
    ids = [player.get("me/")["id"] for player in (ada, bob)]
    clock.advance(days=8)
    with locked_players(*reversed(ids)) as players:
        assert list(players) == ids
        assert list(Result.objects.order_by("pk").values_list("player", flat=True)) == ids
