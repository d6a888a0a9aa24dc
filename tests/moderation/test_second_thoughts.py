"""Staff are asked before they do harm, can undo it, and a case tells how things stand."""

import re
from collections import defaultdict
from html import unescape
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from cups.models import Cup
from moderation.models import Act, Case
from moderation.sanctions import end_suspensions
from tests.client import Client
from tests.cups.helpers import listed_cup
from tests.moderation.staff import id_of, press, run_action
from tests.moderation.test_desk import GAMES, PLAYERS, QUEUE, buttons, report, waiting
from tests.players.verifying import verify


def say_yes(staff, page):
    """Post the form of a page that asks, as a browser would."""
    fields = defaultdict(list)
    for name, value in re.findall(
        r'<(?:input|button) [^>]*name="(\w+)" value="([^"]*)"', page.text
    ):
        fields[name].append(unescape(value))
    return staff.post(page.request["PATH_INFO"], fields, follow=True).text


def outcomes():
    return list(Case.objects.order_by("pk").values_list("outcome", flat=True))


def test_each_harmful_button_and_action_asks_first(staff, ada, bob, clock):
    games = [ada.win(clock)["id"] for _ in range(3)]
    cup = ada.host(name="Rude")["code"]
    case = report(bob, ada, "name", cup=cup, game_id=games[0])["id"]
    desk, reason = f"{QUEUE}/{case}/change", 'Said "<b>no</b>"'
    for path, fields, asked in (
        (desk, {"act": "void"}, "Void this game of ada?"),
        (desk, {"act": "void_all"}, "This voids 2 games"),
        (desk, {"act": "restore_all"}, "3 games will count again"),
        (GAMES, {"action": "void", "_selected_action": games[:2]}, "Void 2 games?"),
        (QUEUE, {"action": "clear", "_selected_action": case}, "Clear 1 case?"),
        (desk, {"act": "unname_cup"}, "“Rude”"),
        (desk, {"act": "rename", "name": "eve"}, "Rename ada to eve?"),
        (PLAYERS, {"action": "make_a_reset_link", "_selected_action": id_of(bob)}, "for bob?"),
        (PLAYERS, {"action": "take_off_the_boards", "_selected_action": id_of(bob)}, ": bob."),
        (desk, {"act": "suspend", "days": 30}, "Suspend eve for 30 days?"),
    ):
        before = Act.objects.count()
        page = staff.post(f"/admin/{path}/", fields | {"reason": reason})
        assert (asked in page.text, "<b>" in page.text) == (True, False), asked
        assert Act.objects.count() == before
        say_yes(staff, page)
        assert [act.reason for act in Act.objects.order_by("pk")[before:]] == [reason], asked
    assert ada.figures()["ranked"]["wins"] == 1


def test_unlisting_a_cup_asks_first(staff):
    listed_cup()
    page = staff.post(f"/admin/cups/cup/{Cup.objects.get().pk}/change/", {"name": "Open"})
    assert Cup.objects.get().listed
    say_yes(staff, page)
    assert Cup.objects.values_list("name", "listed").get() == ("Open", False)


def test_cases_follow_voiding_and_restoring(moderator, ada, bob, clock, holding):
    first, _ = ada.win(clock, 1), ada.win(clock, 2)
    report(bob, ada, "cheating"), report(bob, ada, "name")
    player = id_of(ada)
    assert "restore_all" in buttons(press(moderator, PLAYERS, player, "void_all"))
    press(moderator, GAMES, first["id"], "restore")
    assert outcomes() == ["restored", "voided", "voided", ""]
    assert "restore_all" not in buttons(press(moderator, PLAYERS, player, "restore_all"))
    assert outcomes() == ["restored", "restored", "restored", ""]
    assert ada.figures()["ranked"]["best_streak"] == 2
    run_action(moderator, GAMES, "void", first["id"])
    assert outcomes() == ["voided", "restored", "restored", ""]
    assert "No differences" in verify()


def test_lifting_a_suspension_marks_only_its_own_cases(moderator, ada, bob, clock):
    for _ in range(2):
        clock.advance(days=2)
        end_suspensions()
        press(moderator, QUEUE, report(bob, ada, "other")["id"], "suspend", reason="Spam", days=1)
    press(moderator, PLAYERS, id_of(ada), "lift")
    assert outcomes() == ["suspension ended", "suspension lifted"]


def test_lifting_marks_a_case_whose_suspension_was_changed_or_given_twice(moderator, ada, bob):
    case = report(bob, ada, "other")["id"]
    for _ in range(2):
        press(moderator, QUEUE, case, "suspend", reason="Spam", days=30)
        press(moderator, PLAYERS, id_of(ada), "suspend", reason="Spam", days=1)
        press(moderator, PLAYERS, id_of(ada), "lift")
        assert outcomes() == ["suspension lifted"]
        press(moderator, QUEUE, case, "reopen")


def test_a_closed_report_can_be_reopened(moderator, ada, bob):
    case = report(bob, ada, "other")["id"]
    press(moderator, QUEUE, case, "clear")
    for said in ("Reopened.", "open already"):
        assert said in press(moderator, QUEUE, case, "reopen").text
    assert waiting(moderator) == [str(case)]


def test_staff_can_give_a_name_back(moderator, ada):
    press(moderator, PLAYERS, id_of(ada), "rename")
    press(moderator, PLAYERS, id_of(ada), "rename", name="ada")
    assert ada.get("me/")["username"] == "ada"


@pytest.mark.parametrize(
    ("reason", "shown"),
    [
        ("name", "A name that you chose is not allowed here."),
        ("cheating", "You broke the rules of fair play."),
        ("other", None),
    ],
)
def test_a_suggested_reason_is_a_sentence_for_the_player(moderator, ada, bob, reason, shown):
    case = report(bob, ada, reason)["id"]
    suggested = moderator.get(f"/admin/{QUEUE}/{case}/change/").context["desk"]["reason"].value()
    page = press(moderator, QUEUE, case, "suspend", reason=suggested)
    assert (ada.get("me/")["suspension_reason"] or None) == shown
    assert ("Give a reason" in page.text) == (shown is None)


def test_a_report_outlives_its_reporter_but_does_not_tell_who_that_was(moderator, ada, guest):
    case = report(guest, ada, "cheating", note="I am her brother")["id"]
    guest.post("me/delete/", expect=204)
    assert waiting(moderator) == [str(case)]
    assert Case.objects.values_list("reporter", "note").get() == (None, "")
    for path in ("", f"{case}/change/"):
        assert "a deleted player" in moderator.get(f"/admin/{QUEUE}/{path}").text
    assert "Cleared." in press(moderator, QUEUE, case, "clear").text


def test_a_merge_keeps_the_reports_by_and_about_the_guest(ada, bob, guest):
    cup = Client.registered("cyrus").host()
    guest.join(cup)
    made, about = report(guest, bob, "name"), report(bob, guest, "other", cup=cup["code"])
    report(guest, ada, "other"), report(ada, guest, "other", cup=cup["code"])
    ada.post("me/merge/", {"guest_token": guest.token})
    assert ada.get("me/export/")["reports"] == [made]
    assert list(Case.objects.order_by("pk").values_list("pk", "player")) == [
        (made["id"], id_of(bob)),
        (about["id"], id_of(ada)),
    ]


def test_the_migration_mends_stored_reasons_and_cases(moderator, ada, bob, clock, holding):
    games = [ada.win(clock, 1)["id"] for _ in range(2)]
    run_action(moderator, GAMES, "void", games), run_action(moderator, GAMES, "restore", games[0])
    Case.objects.update(outcome="voided")
    report(bob, ada, "other"), report(ada, bob, "other")
    Case.objects.filter(outcome="").update(outcome="suspended")
    press(moderator, PLAYERS, id_of(ada), "suspend", reason="Reported: other")
    migration = import_module("moderation.migrations.0002_reasons_and_restored_cases").Migration
    for operation in migration.operations:
        operation.code(apps, SimpleNamespace(connection=connection))
    assert outcomes() == ["restored", "voided", "suspended", "suspension ended"]
    assert ada.get("me/")["suspension_reason"] == "You broke this site's rules."
