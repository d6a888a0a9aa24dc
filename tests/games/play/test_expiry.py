import pytest

from games.models import Game
from games.play.locks import expire_due_games
from tests.client import WIN, part

READS = {
    "the game": lambda player, game: player.reload(game)["end_reason"] == "expired",
    "the list": lambda player, game: not player.get("games/?status=active")["results"],
    "the log": lambda player, game: player.log(game)[-1]["type"] == "abandon",
    "figures": lambda player, game: player.figures()["abandoned"] == 1,
    "public": lambda player, game: player.get("players/ada/stats/")["variants"]["mini"]["losses"],
    "export": lambda player, game: player.get("me/export/")["games"][0]["status"] == "lost",
    "a replay": lambda player, game: player.get(f"games/{game['id']}/replay/"),
    "a refused move": lambda player, game: player.play(game, WIN, "game_over"),
    "a refused start": lambda player, game: player.start(seed="108", expect="unplayable_deal"),
}


@pytest.mark.parametrize("read", READS)
def test_no_answer_shows_an_overdue_game_as_active(ada, clock, read):
    game = ada.do(ada.start(), "pause")
    clock.advance(days=9)
    assert READS[read](ada, game)
    stored = Game.objects.get()
    assert (stored.end_reason, stored.ended_at.isoformat()) == (
        "expired",
        "2026-11-25T12:00:00+00:00",
    )


def test_an_action_moves_the_deadline_but_a_read_or_a_hint_does_not(ada, clock):
    game = ada.start(seed="4")
    clock.advance(days=6)
    ada.play(game, WIN[:1])
    clock.advance(days=7, microseconds=-1)
    assert ada.do(game, "hint")["game"]["status"] == "active"
    clock.advance(microseconds=1)
    assert ada.reload(game)["end_reason"] == "expired"


def test_an_expiry_ends_the_streak_before_a_later_win(ada, clock):
    ada.win()
    ada.start(seed="1")
    clock.advance(days=6)
    later = ada.start_drawn()
    clock.advance(days=2)
    ada.play(later, WIN)
    assert part(ada.figures(), "played", "current_streak", "best_streak") == (3, 1, 1)


def test_an_expiry_before_a_reset_is_reset_too(ada, clock):
    ada.start()
    clock.advance(days=8)
    ada.call("DELETE", "me/stats/", expect=204)
    assert (ada.figures()["played"], ada.figures()["ranked"]["played"]) == (0, 1)


def test_the_job_ends_only_overdue_games_and_comes_back_for_the_rest(ada, bob, clock):
    idle, played = ada.start(), bob.start()
    clock.advance(days=3)
    bob.do(played, "pause")
    clock.advance(days=5)
    assert expire_due_games() is False
    statuses = {str(game.id): game.status for game in Game.objects.all()}
    assert statuses == {idle["id"]: "lost", played["id"]: "active"}
    clock.advance(days=2)
    expire_due_games()
    assert not Game.objects.filter(status="active").exists()
