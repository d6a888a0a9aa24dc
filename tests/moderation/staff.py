from accounts.models import Player
from moderation.log import StaffAction


def by_staff(reason="a test"):
    return StaffAction(Player(pk=0, username="Keeper", is_superuser=True), reason)


def run_action(staff, model, action, pk, **extra):
    data = {"action": action, "_selected_action": pk, "confirmed": "yes", **extra}
    return staff.post(f"/admin/{model}/", data, follow=True).text


def press(staff, model, pk, act, **fields):
    data = {"act": act, "confirmed": "yes", **fields}
    return staff.post(f"/admin/{model}/{pk}/change/", data, follow=True)


def id_of(player):
    return player.get("me/")["id"]
