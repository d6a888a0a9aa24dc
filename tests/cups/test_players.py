"""Whatever happens to its players, a cup stays right."""

from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from accounts.models import Player
from cups.closing import clear_closed_cups
from cups.models import Cup, Seat
from moderation import sanctions, verdicts
from moderation.models import Case
from players.deletion import purge_deleted_players
from stats.models import Delta, Result
from tests.client import PASSWORD, WIN, WINNING_SEED, part
from tests.cups.helpers import HALF, finish, look, remove, standings, table
from tests.moderation.staff import by_staff, id_of, press
from tests.players.verifying import verify


def merge(player, guest):
    return player.post("me/merge/", {"guest_token": guest.token})["games"]


def test_the_owners_deletion_takes_their_place_and_their_words_but_not_the_cup(ada, bob):
    cup = ada.host(name="Ada Lovelace's", max_players=2)
    bob.join(cup)
    ada.post("me/delete/", {"password": PASSWORD}, 204)
    purge_deleted_players()
    assert part(look(bob, cup), "name", "owner", "players") == ("Challenge", None, 1)
    finish(bob, cup)
    assert (table(bob, cup), look(bob, cup)["status"]) == ([(1, "bob", 24)], "open")


@pytest.mark.parametrize("actions", [WIN[:1], WIN])
@pytest.mark.parametrize("closer", ["the last game", "a read", "the job"])
def test_one_who_saw_a_deal_leaves_a_nameless_row_until_the_close(
    ada, bob, guest, clock, actions, closer
):
    cup, bobs_id = ada.host(max_players=2), id_of(bob)
    finish(bob, cup, actions)
    bob.post("me/delete/", {"password": PASSWORD}, 204)
    assert not Player.with_deleted.filter(pk=bobs_id).exists()
    row = standings(ada, cup)["results"][-1]
    assert part(row, "player_id", "departed", "username", "rank") == (bobs_id, True, None, None)
    assert part(row, "cards_placed", "finished", "games") == (0, False, [])
    guest.join(cup, "cup_full")
    assert "No differences" in verify()
    if closer == "the last game":
        finish(ada, cup)
    else:
        clock.advance(hours=48)
    if closer == "the job":
        clear_closed_cups()
        assert Seat.objects.count() == 1
    assert table(ada, cup, "username", "departed") == [("ada", False)]
    assert part(look(ada, cup), "status", "players") == ("closed", 1)


def test_a_suspended_player_is_hidden_and_keeps_their_place(ada, bob, guest, clock):
    cup = ada.host(max_players=2)
    finish(ada, cup), bob.join(cup)
    sanctions.suspend(id_of(ada), clock.now + timedelta(hours=1), by_staff())
    assert (table(bob, cup), look(bob, cup)["owner"]) == ([(None, "bob", 0)], None)
    own = standings(ada, cup, "around=me")
    assert (own["me"], own["cup"]["joined"], len(own["results"])) == (None, True, 1)
    guest.join(cup, "cup_full")
    clock.advance(hours=1)
    sanctions.end_suspensions()
    assert table(bob, cup) == [(1, "ada", 24), (None, "bob", 0)]


def test_a_suspended_owner_who_has_left_is_hidden_too(ada, bob, clock):
    cup = ada.host()
    remove(ada, cup, id_of(ada))
    assert standings(bob, cup)["cup"]["owner"]["username"] == "ada"
    sanctions.suspend(id_of(ada), clock.now + timedelta(hours=1), by_staff())
    assert standings(bob, cup)["cup"]["owner"] is None


def test_a_guest_who_registers_gets_their_name(ada, guest):
    cup = ada.host()
    finish(guest, cup)
    guest.post("auth/register/", {"username": "eve", "password": PASSWORD}, 201)
    assert table(ada, cup)[0] == (1, "eve", 24)


def test_a_merged_guests_games_are_the_accounts_attempts(ada, bob, guest):
    cup = ada.host(deals=2)
    won, active = finish(guest, cup), guest.enter(cup, 1)
    own = bob.enter(bob.host())
    assert merge(bob, guest) == 2
    assert bob.enter(cup, expect=200)["id"] == won["id"]
    assert bob.play(active, WIN)["status"] == "won"
    assert bob.reload(own)["status"] == "active"
    assert table(ada, cup) == [(1, "bob", 48), (None, "ada", 0)]


def test_where_both_have_joined_the_accounts_seat_stands(ada, guest, clock):
    cup = ada.host(deals=3, max_players=2)
    games = finish(guest, cup), guest.enter(cup, 1), guest.enter(cup, 2)
    merge(ada, guest)
    assert table(ada, cup, "username", "departed") == [("ada", False), (None, True)]
    now = [ada.reload(game) for game in games]
    assert {part(game, "mode", "cup", "seed") for game in now} == {("practice", None, None)}
    assert sorted(game["status"] for game in now) == ["active", "lost", "won"]
    ada.get(f"games/{games[0]['id']}/analysis/", "not_yet_available")
    ada.enter(cup)
    clock.advance(hours=48)
    assert ada.reload(games[0])["seed"] == WINNING_SEED


def test_a_merge_brings_nobody_into_the_cup_of_one_who_blocks_them(ada, bob, guest):
    cup = ada.host()
    ada.call("PUT", f"me/blocks/{id_of(bob)}/", expect=204)
    game = finish(guest, cup)
    merge(bob, guest)
    assert table(ada, cup, "username", "departed") == [("ada", False), (None, True)]
    assert (look(bob, cup)["joined"], bob.reload(game)["mode"]) == (False, "practice")


def test_a_voided_game_leaves_the_standings_until_it_is_restored(ada, bob, staff):
    cup = ada.host(max_players=2)
    game = finish(ada, cup)
    finish(bob, cup, HALF)
    assert "Voided: 1" in press(staff, "games/game", game["id"], "void").text
    assert part(standings(ada, cup)["me"], "rank", "cards_placed", "wins") == (2, 0, 0)
    assert ada.reload(game)["unranked_reason"] == "voided"
    assert "No differences" in verify()
    press(staff, "games/game", game["id"], "restore")
    assert table(bob, cup)[0] == (1, "ada", 24)
    assert part(ada.reload(game), "ranked", "unranked_reason") == (False, "mode")


def test_a_held_win_waits_for_staff_even_through_a_merge(ada, bob, guest, settings):
    settings.FAIR_PLAY = "hold"
    cup = ada.host()
    assert finish(guest, cup)["unranked_reason"] == "held"
    merge(bob, guest)
    assert standings(bob, cup)["me"]["cards_placed"] == 0
    verdicts.clear(Case.objects.get(), by_staff())
    assert table(ada, cup)[0] == (1, "bob", 24)


def test_a_name_is_reported_and_removed(ada, bob, guest, staff):
    cup = ada.host(name="<i>Rude</i>")
    report = {"player_id": id_of(ada), "reason": "name", "cup": cup["code"]}
    assert guest.post("reports/", report, 201) == guest.post("reports/", report, 201)
    guest.post("reports/", report | {"player_id": id_of(bob)}, "invalid")
    case = Case.objects.get().pk
    assert "&lt;i&gt;Rude" in staff.get(f"/admin/moderation/case/{case}/change/").text
    press(staff, "moderation/case", case, "unname_cup")
    assert (look(bob, cup)["name"], Case.objects.get().outcome) == ("Cup", "renamed")
    guest.join(cup)
    ada.post("reports/", report | {"player_id": id_of(guest), "reason": "cheating"}, 201)


def test_staff_see_a_reported_name_after_its_cup_is_deleted(ada, guest, staff):
    cup = ada.host(name="Rude")
    guest.post("reports/", {"player_id": id_of(ada), "reason": "name", "cup": cup["code"]}, 201)
    ada.call("DELETE", f"cups/{cup['code']}/", expect=204)
    assert "Rude" in staff.get(f"/admin/moderation/case/{Case.objects.get().pk}/change/").text


def test_a_report_is_closed_only_with_the_name_that_it_is_about(ada, bob, guest):
    cup = ada.host(name="Rude")
    bob.join(cup)
    for player in (ada, bob):
        report = {"player_id": id_of(player), "reason": "name", "cup": cup["code"]}
        guest.post("reports/", report, 201)
    outcomes = Case.objects.order_by("pk").values_list("outcome", flat=True)
    sanctions.rename(id_of(ada), by_staff())
    assert list(outcomes.all()) == ["", ""]
    sanctions.unname_cup(id_of(ada), Cup.objects.get(), by_staff())
    assert list(outcomes.all()) == ["renamed", ""]
    sanctions.rename(id_of(bob), by_staff())
    assert list(outcomes.all()) == ["renamed", "renamed"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda: Seat.objects.update(score=5),
        lambda: Seat.objects.update(games=[]),
        lambda: Seat.objects.update(finished=False),
        lambda: Cup.objects.update(players=7),
        lambda: Cup.objects.update(held=1),
        lambda: Cup.objects.update(playing=1),
        lambda: Delta.objects.all().delete(),
        lambda: Result.objects.all().delete(),
    ],
)
def test_verify_recounts_the_standings(ada, bob, damage):
    cup = ada.host()
    finish(ada, cup), finish(bob, cup, HALF)
    before = standings(ada, cup)
    damage()
    with pytest.raises(CommandError):
        verify()
    assert "Repaired" in verify("--repair")
    assert standings(ada, cup) == before


def test_staff_make_a_public_cup_and_take_it_down(staff, anyone):
    form = {"name": "Winter", "variant": "mini", "deals": 2, "max_players": 100_000}
    assert staff.get("/admin/cups/cup/add/?opens_at=1").status_code == 200
    late = form | {"closes_at_0": "2027-06-01", "closes_at_1": "00:00"}
    assert "at most 31 days" in staff.post("/admin/cups/cup/add/", late).text
    assert "added successfully" in staff.post("/admin/cups/cup/add/", form, follow=True).text
    [cup] = anyone.get("cups/?listed=true")["results"]
    assert part(cup, "name", "deals", "status", "max_players") == ("Winter", 2, "open", 100_000)
    page = f"/admin/cups/cup/{Cup.objects.get().pk}/change/"
    assert cup["code"] in staff.get(page).text
    staff.post(page, {"name": "Over", "confirmed": "yes"})
    assert anyone.get("cups/?listed=true")["results"] == []
    assert look(anyone, cup)["name"] == "Over"


def test_the_demo_plays_a_public_cup(anyone):
    call_command("demo", players=2, games=1, stdout=StringIO())
    [cup] = anyone.get("cups/?listed=true")["results"]
    assert sorted(table(anyone, cup, "username", "finished")) == [
        ("demo-1", True),
        ("demo-2", True),
    ]
