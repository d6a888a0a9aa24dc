"""An owner changes or deletes a cup."""

import pytest

from cups.models import Cup
from games.models import Deal
from games.play import start
from tests.api.answers import faulty_fields
from tests.client import PASSWORD, WINNING_SEED, Client, finding, part
from tests.cups.helpers import GIVE_UP, finish, listed_cup, look


def change(player, cup, expect=200, seed=WINNING_SEED, **changes):
    with finding(seed):
        return player.call("PATCH", f"cups/{cup['code']}/", changes, expect)


def delete(player, cup, expect=204):
    return player.call("DELETE", f"cups/{cup['code']}/", expect=expect)


def test_only_what_is_sent_changes_and_a_repeat_changes_nothing(ada, bob, clock):
    cup = ada.host(name="Friday", deals=2, difficulty="hard")
    clock.advance(hours=1)
    assert change(ada, cup) == cup
    changes = {"name": " Saturday ", "closes_at": "2026-11-25T00:00:00Z", "max_players": 3}
    changed = change(ada, cup, **changes)
    assert changed == change(ada, cup, **changes) == cup | changes | {"name": "Saturday"}
    bob.join(cup)
    assert bob.enter(cup)["expires_at"] == changes["closes_at"]


def test_other_terms_of_dealing_draw_new_deals(ada):
    cup = ada.host(deals=3, difficulty="hard")
    changed = change(ada, cup, seed="42", variant="classic", deals=1, difficulty=None, name="")
    assert part(changed, "variant", "deals", "difficulty", "name") == ("classic", 1, None, "Cup")
    assert list(Deal.objects.values_list("variant", "seed")) == [("classic", "42")]
    assert change(ada, cup, seed="7", variant="classic", deals=1) == changed
    assert ada.enter(cup)["seed_hash"] == changed["seed_hashes"][0]


def test_a_later_close_draws_new_deals_and_an_earlier_one_keeps_them(ada):
    cup = ada.host()
    sooner = change(ada, cup, seed="unused", closes_at="2026-11-19")
    assert sooner["seed_hashes"] == cup["seed_hashes"]
    change(ada, cup, seed="42", closes_at="2026-11-20")
    assert Deal.objects.get().seed == "42"


def test_a_length_counts_from_the_opening_so_a_late_repeat_changes_nothing(ada, clock):
    cup = ada.host(opens_at="2026-11-19", length_minutes=60)
    longer = change(ada, cup, seed="42", length_minutes=120)
    assert longer["closes_at"] == "2026-11-19T02:00:00Z"
    assert longer["seed_hashes"] != cup["seed_hashes"]
    opened = change(ada, cup, opens_at=None, length_minutes=90)
    assert part(opened, "status", "closes_at") == ("open", "2026-11-18T13:30:00Z")
    clock.advance(hours=1)
    assert change(ada, cup, opens_at=None, length_minutes=90) == opened


@pytest.mark.parametrize("opens_at", ["2026-11-18T11:58Z", "2026-11-18T12:30Z"])
def test_an_opening_can_be_sent_again_once_it_has_passed(ada, clock, opens_at):
    cup = ada.host(opens_at="2026-11-19")
    changed = change(ada, cup, opens_at=opens_at)
    clock.advance(hours=1)
    assert change(ada, cup, opens_at=opens_at) == changed | {"status": "open"}


def test_deleting_a_rematch_changes_the_first_cups_standings(ada, clock):
    cup = ada.host()
    clock.advance(hours=48)
    with finding(WINNING_SEED):
        rematch = ada.post(f"cups/{cup['code']}/rematch/", expect=201)
    path = f"cups/{cup['code']}/standings/"
    tag = ada.send("GET", path)["ETag"]
    delete(ada, rematch)
    assert ada.call("GET", path, **{"If-None-Match": tag})["cup"]["rematch"] is None


def test_the_opening_moves_both_ways(ada, clock):
    cup = ada.host()
    assert change(ada, cup, opens_at="2026-11-19")["status"] == "upcoming"
    ada.enter(cup, expect="cup_not_open")
    clock.advance(hours=1)
    assert change(ada, cup, opens_at=None)["opens_at"] == "2026-11-18T13:00:00Z"
    ada.enter(cup)


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"max_players": 2}, "max_players"),
        ({"closes_at": "2026-11-18T12:30:00Z"}, "closes_at"),
        ({"closes_at": "2026-12-19T12:30:00Z"}, "closes_at"),
        ({"opens_at": "2026-11-21"}, "closes_at"),
        ({"opens_at": "2026-11-18T11:00Z"}, "opens_at"),
        ({"opens_at": "2026-11-18T12:30Z"}, "opens_at"),
        ({"length_minutes": 60}, "length_minutes"),
        ({"length_minutes": 600, "closes_at": "2026-11-21"}, "length_minutes"),
        ({"name": "admin"}, "name"),
        ({"listed": True}, "listed"),
    ],
)
def test_a_bad_change_names_its_field_and_changes_nothing(ada, bob, guest, clock, changes, field):
    cup = ada.host()
    bob.join(cup), guest.join(cup)
    clock.advance(hours=1)
    before = look(ada, cup)
    assert faulty_fields(change(ada, cup, "invalid", deals=2, **changes)) == [field]
    assert look(ada, cup) == before


def test_a_deleted_cup_leaves_nothing_and_only_its_owner_may_repeat_that(ada, bob):
    cup = ada.host(deals=2)
    bob.join(cup)
    delete(ada, cup), delete(ada, cup), delete(bob, cup, "not_found")
    assert bob.get("cups/")["results"] == []
    assert not any(model.objects.exists() for model in (Cup, Deal))


@pytest.mark.parametrize("attempt", [change, delete])
def test_only_the_owner_may_and_only_until_a_deal_is_seen(ada, bob, anyone, attempt):
    cup = ada.host()
    bob.join(cup)
    attempt(bob, cup, "forbidden"), attempt(anyone, cup, "not_authenticated")
    attempt(ada, listed_cup(), "forbidden")
    finish(bob, cup, GIVE_UP)
    attempt(ada, cup, "deal_seen")
    bob.post("me/delete/", {"password": PASSWORD}, 204)
    attempt(ada, cup, "deal_seen")


def test_a_closed_cup_never_opens_again_but_can_be_deleted(ada, clock):
    cup = ada.host()
    clock.advance(hours=48)
    change(ada, cup, "cup_closed", closes_at="2026-11-25")
    delete(ada, cup)


@pytest.mark.parametrize(
    ("changes", "field", "value"),
    [
        ({"variant": "classic"}, "variant", "classic"),
        ({"closes_at": "2026-11-19T00:00:00Z"}, "expires_at", "2026-11-19T00:00:00Z"),
    ],
)
def test_a_start_that_a_change_overtakes_gets_the_new_deal(
    ada, bob, monkeypatch, changes, field, value
):
    cup, played = ada.host(), start._played
    bob.join(cup)

    def overtaken(*arguments):
        monkeypatch.setattr(start, "_played", played)
        change(Client(ada.token), cup, **changes)
        return played(*arguments)

    monkeypatch.setattr(start, "_played", overtaken)
    assert bob.enter(cup)[field] == value
