import pytest
from django.test import override_settings

from tests.api.answers import faulty_fields
from tests.client import LOSS, WIN, part

STREAKS = "streak", "best_streak", "days_in_a_row"


def calendar(player, month="", expect=200):
    return player.get(f"daily/calendar/?variant=mini&month={month}", expect)


def test_a_month(ada, bob, clock):
    clock.set("2026-10-31T12:00")
    for _ in range(2):
        ada.win(clock, daily=True)
        clock.advance(days=1)
    bob.start(daily=True)
    clock.advance(days=2)
    ada.play(ada.start(daily=True, date="2026-11-01", practice=True), WIN)
    shown = calendar(ada)
    won, missed, today = shown["days"]
    assert [day["date"] for day in shown["days"]] == ["2026-11-01", "2026-11-02", shown["today"]]
    assert part(won["attempt"], "status", "cards_placed", "time_ms") == ("won", 24, 60_000)
    assert (won["practice_won"], missed["practice_won"]) == (True, False)
    assert missed["attempt"] is today["attempt"] is None
    assert part(shown, "month", *STREAKS) == ("2026-11", 0, 2, 0)
    assert [day["date"] for day in calendar(ada, "2026/10")["days"]] == ["2026-10-31"]


def test_any_attempt_that_is_played_to_its_end_keeps_the_days_in_a_row(ada, clock):
    ada.win(daily=True)
    clock.advance(days=1)
    with override_settings(FAIR_PLAY="hold"):
        assert not ada.win(daily=True)["ranked"]
    clock.advance(days=1)
    assert ada.play(ada.start_drawn("2", daily=True), LOSS)["end_reason"] == "stuck"
    clock.advance(days=1)
    game = ada.start_drawn(daily=True)
    assert part(calendar(ada), *STREAKS) == (0, 1, 3)
    ada.do(game, "abandon")
    assert calendar(ada)["days_in_a_row"] == 0


def test_it_does_not_tell_whether_a_guessed_seed_is_an_open_dailys(ada, bob):
    ada.play(ada.start(seed="4"), WIN)
    bob.start_drawn("4", daily=True)
    assert not calendar(ada)["days"][0]["practice_won"]


@pytest.mark.parametrize("month", ["2026-13", "2026-12", "11", "0000-01", "soon"])
def test_a_bad_month_is_refused(ada, month):
    assert faulty_fields(calendar(ada, month, "invalid")) == ["month"]


def test_it_says_when_the_sites_dailies_began(ada, clock):
    ada.host(), ada.start_drawn(rated=True)
    assert calendar(ada)["first_date"] == "2026-11-18"
    clock.advance(days=1)
    ada.start_drawn(daily=True)
    clock.advance(days=30)
    ada.start_drawn(daily=True)
    assert part(calendar(ada, "2026-10"), "first_date", "days") == ("2026-11-19", [])


@pytest.mark.parametrize(
    ("day", "cause"), [("2026-11-19", "has not begun"), ("2026-02-30", "Use a real date")]
)
def test_a_refused_date_names_its_cause(ada, day, cause):
    for refusal in (
        ada.get(f"daily/?date={day}", "invalid"),
        ada.start(daily=True, date=day, expect="invalid"),
        ada.start(daily=True, date=day, practice=True, expect="invalid"),
    ):
        [error] = refusal["errors"]
        assert error["field"] == "date"
        assert cause in error["message"]
