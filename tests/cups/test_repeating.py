from unittest.mock import patch

import pytest

from cups import repeating
from cups.models import Cup, RepeatingCup
from cups.repeating import make_repeating_cups
from games.models import Deal
from tests.client import WINNING_SEED, finding, part
from tests.cups.helpers import listed_cup, look
from tests.events.inboxes import announce, told

ADMIN = "/admin/cups/repeatingcup/"
FIELDS = {"name": "Evening cup", "variant": "mini", "deals": 2, "max_players": 500}
FIRST = {"days": 1, "next_opens_at_0": "2026-11-18", "next_opens_at_1": "18:00"}


def set_up(staff, **fields):
    return staff.post(f"{ADMIN}add/", FIELDS | FIRST | fields)


def change(staff, **fields):
    page = staff.post(f"{ADMIN}{RepeatingCup.objects.get().pk}/change/", FIELDS | fields)
    assert page.status_code == 302


def made():
    """Run the job, and return the dates of every cup."""
    with finding(WINNING_SEED):
        while make_repeating_cups():
            pass
    return [f"{cup.opens_at:%d %H}-{cup.closes_at:%d %H}" for cup in Cup.objects.order_by("pk")]


def test_each_cup_is_made_when_the_one_before_opens(staff, anyone, clock):
    set_up(staff, hours_open=4)
    assert made() == ["18 18-18 22"]
    [cup] = anyone.get("cups/?listed=true")["results"]
    assert part(cup, "name", "deals", "max_players", "status") == (
        "Evening cup",
        2,
        500,
        "upcoming",
    )
    clock.advance(hours=6)
    assert made() == ["18 18-18 22", "19 18-19 22"]
    assert b"Evening cup" in staff.get(ADMIN).content


def test_after_an_outage_only_the_cups_that_can_still_be_played_are_made(staff, clock):
    set_up(staff, days=7)
    assert made() == ["18 18-25 18"]
    clock.set("2026-12-10T09:00")
    assert made()[1:] == ["10 09-16 18", "16 18-23 18"]


def test_a_stopped_series_makes_no_cup_until_it_runs_again(staff, clock):
    set_up(staff)
    made()
    change(staff)
    clock.set("2026-11-25T17:55")
    assert made() == ["18 18-19 18"]
    change(staff, running="on", name="Night cup")
    assert made()[1:] == ["25 18-26 18"]
    assert Cup.objects.latest("pk").name == "Night cup"


def test_a_worker_that_is_overtaken_makes_no_second_cup(staff):
    set_up(staff)
    search = repeating.winnable_deals

    def slow_search(*arguments):
        with patch.object(repeating, "winnable_deals", search):
            made()
        return search(*arguments)

    with patch.object(repeating, "winnable_deals", slow_search):
        assert made() == ["18 18-19 18"]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"hours_open": 25}, "At most 24"),
        ({"hours_open": 10**9, "days": 3}, "valid choice"),
        ({"next_opens_at_0": "9999-12-31"}, "within a year"),
        ({"deals": 11}, "less than or equal to 10"),
    ],
)
def test_bad_settings_are_refused(staff, fields, message):
    assert message in set_up(staff, **fields).text
    assert not RepeatingCup.objects.exists()


@pytest.fixture
def upcoming(clock):
    return listed_cup(opens_at=clock.now.replace(day=20))


def move(staff, opens, closes):
    fields = {"name": "Moved", "listed": "on", "opens_at_1": "10:00", "closes_at_1": "10:00"}
    dates = {"opens_at_0": f"2026-11-{opens}", "closes_at_0": f"2026-11-{closes}"}
    path = f"/admin/cups/cup/{Cup.objects.get().pk}/change/"
    return staff.post(path, fields | dates, follow=True).text


def test_staff_move_a_cup_that_has_not_opened(staff, ada, upcoming, clock):
    ada.join(upcoming)
    move(staff, 23, 27)
    dates = part(look(ada, upcoming), "opens_at", "closes_at")
    assert dates == ("2026-11-23T10:00:00Z", "2026-11-27T10:00:00Z")
    assert Deal.objects.get(contest=upcoming["code"]).closes_at == Cup.objects.get().closes_at
    clock.set("2026-11-27T10:00")
    announce()
    assert len(told(ada, "cup_closed")) == 1


def test_bad_dates_can_be_corrected(staff, upcoming):
    assert "That time has passed" in move(staff, 17, 25)
    page = move(staff, 22, 21)
    assert "must close after it opens" in page
    assert 'name="opens_at_0"' in page


def test_a_cup_that_has_opened_keeps_its_dates(staff, ada, upcoming, clock):
    clock.advance(days=2)
    assert "its dates stay as they are" in move(staff, 23, 27)
    assert look(ada, upcoming)["opens_at"] == "2026-11-20T12:00:00Z"
