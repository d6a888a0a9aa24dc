import pytest

from addiction.engine import MINI, deal
from stats.leaderboards.histogram import fold_deltas
from tests.client import PASSWORD, WIN, Client, part

TIMES = {"p0": 10, "p1": 20, "p2": 20, "p3": 20, "p4": 30, "p5": 30, "p6": 40}
STANDINGS = list(zip([1, 2, 2, 2, 5, 5, 7], TIMES, strict=True))
TIME_BOARD = "leaderboards/mini/fastest_time/"


def rows(answer):
    return [part(row, "rank", "username") for row in answer["results"]]


@pytest.fixture
def field(anyone, clock, settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    players = {name: Client.registered(name) for name in reversed(TIMES)}
    for name, seconds in TIMES.items():
        players[name].win(clock, seconds)
        if name == "p2":
            fold_deltas()  # ranks must be right from buckets and deltas together
    return players


def test_equal_values_share_a_rank_and_are_listed_earliest_first(field, anyone):
    answer = anyone.get(TIME_BOARD)
    assert rows(answer) == STANDINGS
    assert part(answer, "total", "me", "period", "resets_at") == (7, None, "all", None)
    assert part(answer["results"][0], "value", "achieved_at") == (10_000, "2026-11-18T12:00:10Z")


def test_paging_either_way_loses_and_repeats_nothing(field, anyone):
    for limit in (1, 2, 3):
        pages = [anyone.get(f"{TIME_BOARD}?limit={limit}")]
        while pages[-1]["next"]:
            pages.append(anyone.get(pages[-1]["next"]))
        assert [row for page in pages for row in rows(page)] == STANDINGS
        back = [pages[-1]]
        while back[-1]["previous"]:
            back.append(anyone.get(back[-1]["previous"]))
        assert list(map(rows, back[::-1])) == list(map(rows, pages))


def test_around_me_is_a_full_window_for_every_player(field, ada, anyone):
    for place, name in enumerate(TIMES):
        answer = field[name].get(f"{TIME_BOARD}?around=me&limit=5")
        first = min(max(place - 2, 0), 2)
        assert rows(answer) == STANDINGS[first : first + 5]
        assert part(answer["me"], "rank", "username") == STANDINGS[place]
        assert (bool(answer["previous"]), bool(answer["next"])) == (first > 0, first < 2)
    middle = field["p3"].get(f"{TIME_BOARD}?around=me&limit=3")
    assert rows(field["p3"].get(middle["previous"])) == STANDINGS[:2]
    assert rows(anyone.get(middle["next"])) == STANDINGS[5:]
    unranked = ada.get(f"{TIME_BOARD}?around=me&limit=2")
    assert (rows(unranked), unranked["me"]) == (STANDINGS[:2], None)


def test_following_ranks_a_player_among_those_they_follow(field, anyone):
    for name in ("p1", "P3", "p6"):
        field["p4"].call("PUT", f"me/following/{name}/", expect=204)
    answer = field["p4"].get(f"{TIME_BOARD}?following=true")
    assert rows(answer) == [(1, "p1"), (1, "p3"), (3, "p4"), (4, "p6")]
    assert (answer["total"], answer["me"]["rank"]) == (4, 3)
    near = field["p4"].get(f"{TIME_BOARD}?following=true&around=me&limit=1")
    neighbours = [rows(field["p4"].get(near[link])) for link in ("previous", "next")]
    assert (rows(near), neighbours) == ([(3, "p4")], [[(1, "p3")], [(4, "p6")]])
    anyone.get(f"{TIME_BOARD}?following=true", "not_authenticated")


def test_a_deleted_player_is_gone_and_a_renamed_one_follows(field, anyone):
    field["p0"].post("me/delete/", {"password": PASSWORD}, 204)
    field["p1"].call("PATCH", "me/", {"username": "first"})
    answer = anyone.get(f"{TIME_BOARD}?limit=4")
    assert rows(answer) == [(1, "first"), (1, "p2"), (1, "p3"), (4, "p4")]
    assert answer["total"] == 6


@pytest.mark.parametrize("period", ["all", "month", "week"])
def test_a_finished_game_shows_on_every_board_at_once(ada, clock, period):
    ada.win(clock, 30), ada.abandon()
    last = ada.win(clock, 20)
    values = {
        "wins": 2,
        "best_streak": 1,
        "fastest_time": 20_000,
        "fewest_moves": 29,
        "most_cards_placed": 24,
    }
    for metric, value in values.items():
        answer = ada.get(f"leaderboards/mini/{metric}/?period={period}")
        assert answer["results"] == [answer["me"]]
        assert part(answer["me"], "rank", "value") == (1, value)
        assert (answer["me"]["game_id"] == last["id"]) == (metric in ("wins", "fastest_time"))
    assert ada.get("leaderboards/classic/wins/")["total"] == 0


def test_chosen_seeds_custom_boards_and_hints_earn_no_place(ada):
    ada.start(seed="4", actions=WIN)
    ada.start(board=str(deal(MINI, "4")), actions=WIN)
    hinted = ada.start_drawn()
    ada.do(hinted, "hint")
    ada.play(hinted, WIN)
    assert ada.get("leaderboards/mini/most_cards_placed/")["total"] == 0


def test_a_guest_is_listed_on_registering(guest, clock):
    guest.win(clock)
    assert guest.get(TIME_BOARD)["total"] == 0
    guest.post("auth/register/", {"username": "newcomer", "password": PASSWORD}, 201)
    assert rows(guest.get(f"{TIME_BOARD}?period=week")) == [(1, "newcomer")]


def test_week_53_spans_the_turn_of_the_year_and_the_past_is_kept(ada, clock):
    clock.set("2026-12-31T23:58")
    ada.win(clock, 60)
    ada.win(clock, 120)  # begun in December, ended in January
    week = ada.get("leaderboards/mini/wins/?period=week")
    assert part(week, "period", "resets_at") == ("2026-W53", "2027-01-04T00:00:00Z")
    clock.set("2027-01-04T00:00")
    ada.win()

    def wins(period):
        return ada.get(f"leaderboards/mini/wins/?period={period}")["me"]["value"]

    periods = {"2026-12": 1, "2027-01": 2, "month": 2, "2026-w53": 2, "2027-W1": 1, "all": 3}
    assert {period: wins(period) for period in periods} == periods
    assert ada.get("leaderboards/mini/wins/?period=month")["resets_at"] == "2027-02-01T00:00:00Z"


@pytest.mark.parametrize("period", ["2025-W53", "2026-13", "2027-01", "2026-11-18", "0000-01", "x"])
def test_a_period_must_be_real_and_begun(anyone, period):
    assert anyone.get(f"{TIME_BOARD}?period={period}", "invalid")["errors"][0]["field"] == "period"


def test_only_answers_without_a_caller_are_shared(ada, anyone, clock):
    public, own = anyone.send("GET", TIME_BOARD), ada.send("GET", TIME_BOARD)
    assert (public["Cache-Control"], public["Vary"]) == ("public, max-age=10", "Authorization")
    assert own["Cache-Control"] == "private, no-cache"
    unchanged = {"If-None-Match": public["ETag"]}
    assert anyone.send("GET", TIME_BOARD, **unchanged).status_code == 304
    ada.win(clock)
    assert anyone.send("GET", TIME_BOARD, **unchanged).status_code == 200
