from accounts.models import Player
from games.models import Game
from tests.client import PASSWORD, part
from tests.moderation.staff import run_action
from tests.players.verifying import verify


def board(anyone, metric):
    return [
        part(row, "username", "value")
        for row in anyone.get(f"leaderboards/mini/{metric}/")["results"]
    ]


def test_staff_find_a_player_and_read_a_log(staff, ada, bob):
    game = ada.win()
    found = staff.get("/admin/accounts/player/?q=AD").text
    assert (">ada<" in found, ">bob<" in found) == (True, False)
    player = Player.objects.named("ada").pk
    assert "Games" in staff.get(f"/admin/accounts/player/{player}/change/").text
    for query in (f"player__id__exact={player}", f"q={game['id']}", "q=ADA"):
        assert f"{game['id']}/change/" in staff.get(f"/admin/games/game/?{query}").text
    assert staff.get(f"/admin/games/game/{game['id']}/change/").text.count("<td>move") == 29


def test_a_secret_seed_is_secret_from_staff_too(staff, ada):
    page = staff.get(f"/admin/games/game/{ada.start()['id']}/change/").text
    assert "still secret" in page
    assert Game.objects.get().seed not in page


def test_a_list_filters_only_on_what_it_offers(staff):
    for query in ("games/game/?seed__startswith=a", "accounts/player/?password__startswith=a"):
        assert staff.get(f"/admin/{query}").status_code == 400
    for query in (
        "games/game/?mode__exact=daily&status__exact=won",
        "accounts/player/?delisted__exact=1",
    ):
        assert staff.get(f"/admin/{query}").status_code == 200


def test_a_start_beyond_the_calendar_is_refused_as_any_bad_filter_is(staff, ada):
    game, games = ada.start(), "/admin/games/game/"
    for moment in ("0001-01-01T00:00+05:00", "9999-12-31T23:59-05:00", "soon"):
        for name in ("started_at__gte", "started_at__lt"):
            assert staff.get(games, {name: moment})["Location"] == f"{games}?e=1"
    since = {"started_at__gte": "2020-01-01 00:00:00+00:00"}
    assert game["id"] in staff.get(games, since).text


def test_voiding_recounts_the_figures_and_boards(staff, ada, anyone, clock):
    games = [ada.win(clock, seconds) for seconds in (50, 5, 40)]
    assert "Voided: 1" in run_action(staff, "games/game", "void", games[1]["id"])
    assert part(ada.figures()["ranked"], "wins", "losses", "best_streak") == (2, 1, 1)
    assert ada.figures()["wins"] == 3
    assert board(anyone, "fastest_time") == [("ada", 40_000)]
    anyone.get(f"games/{games[1]['id']}/replay/", "not_found")
    assert "No differences" in verify()
    run_action(staff, "games/game", "restore", games[1]["id"])
    assert board(anyone, "best_streak") == [("ada", 3)]


def test_an_active_game_cannot_be_voided(staff, ada):
    assert "Skipped: 1" in run_action(staff, "games/game", "void", ada.start()["id"])


def test_a_delisted_player_stays_off_the_boards_until_put_back(staff, ada, anyone):
    ada.win()
    player = Player.objects.named("ada").pk
    run_action(staff, "accounts/player", "take_off_the_boards", player)
    ada.win()
    assert anyone.get("leaderboards/mini/wins/")["total"] == 0
    assert "No differences" in verify()
    run_action(staff, "accounts/player", "put_back_on_the_boards", player)
    assert board(anyone, "wins") == [("ada", 2)]


def test_deleting_a_player_clears_the_boards(staff, ada, anyone):
    ada.win()
    player = Player.objects.named("ada").pk
    run_action(staff, "accounts/player", "delete_selected", player, post="yes")
    assert anyone.get("leaderboards/mini/wins/")["total"] == 0
    assert not Game.objects.exists()


def test_a_player_is_not_staff(client, ada):
    refused = client.post("/admin/login/", {"username": "ada", "password": PASSWORD})
    assert refused.status_code == 200
    assert client.get("/admin/games/game/").status_code == 302
