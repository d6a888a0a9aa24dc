import re

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission

from accounts.models import Player
from tests.accounts.test_passwords import NEW, confirm
from tests.accounts.test_signing_in import log_in
from tests.client import PASSWORD


@pytest.fixture
def helper(staff):
    """Staff with the least that it takes."""
    keeper = Player.objects.named("keeper")
    keeper.is_superuser = False
    keeper.save()
    wanted = Permission.objects.filter(codename__in=["view_player", "issue_reset_link"])
    keeper.user_permissions.set(wanted)
    return staff


def ask(staff, *players):
    chosen = [player.get("me/")["id"] for player in players]
    form = {"action": "make_a_reset_link", "_selected_action": chosen, "confirmed": "yes"}
    return staff.post("/admin/accounts/player/", form, follow=True)


def link_in(page):
    found = re.search(r"/account/reset/\?token=[\w-]+", page.text)
    return found and found[0]


def withdraw_permission():
    Player.objects.named("keeper").user_permissions.remove(
        Permission.objects.get(codename="issue_reset_link")
    )


def test_a_link_sets_one_password_and_is_logged(helper, ada):
    link = link_in(ask(helper, ada))
    confirm(link, 204)
    confirm(link, "invalid", "yet another phrase")
    ada.get("me/", "not_authenticated")
    assert log_in(password=NEW)["token"]
    log = LogEntry.objects.order_by("pk").values_list(
        "user__username", "object_repr", "change_message"
    )
    assert list(log) == [
        ("Keeper", "ada", "Made a reset link"),
        ("Keeper", "ada", "Their reset link was used"),
    ]


def test_no_link_is_made_for_staff_or_guests_or_several_or_without_the_permission(
    helper, ada, bob, guest
):
    Player.objects.filter(username="bob").update(is_staff=True)
    for players, cause in (
        ([bob], "staff account"),
        ([guest], "guest"),
        ([ada, bob], "one player"),
    ):
        page = ask(helper, *players)
        assert (link_in(page), cause in page.text) == (None, True)
    withdraw_permission()
    assert link_in(ask(helper, ada)) is None
    assert not LogEntry.objects.exists()


@pytest.mark.parametrize(
    "change",
    [
        lambda: Player.objects.filter(username="ada").update(is_staff=True),
        lambda: Player.objects.filter(username="ada").update(is_superuser=True),
        lambda: Player.objects.filter(username="Keeper").update(is_staff=False),
        withdraw_permission,
    ],
)
def test_a_link_is_checked_again_when_it_is_used(helper, ada, change):
    link = link_in(ask(helper, ada))
    change()
    confirm(link, "invalid")
    confirm(re.sub(r"_\d+-", "-", link), "invalid")  # nor does it pass for a mailed one
    assert log_in()["token"]


def test_a_deleted_players_name_leaves_the_log(staff, ada, bob):
    ask(staff, ada)
    ada.post("me/delete/", {"password": PASSWORD}, 204)
    bobs = bob.get("me/")["id"]
    assert ">bob<" in staff.get(f"/admin/accounts/player/?q={bobs}").text
    staff.post(f"/admin/accounts/player/{bobs}/delete/", {"post": "yes"})
    names = LogEntry.objects.values_list("object_repr", flat=True)
    assert [name.rstrip("0123456789") for name in names] == ["deleted player "] * 2
