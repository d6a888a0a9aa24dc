"""Plays until every table has rows. It needs a started Django, with `timezone.now` in hand."""

from django.contrib.auth.models import Group, Permission
from django.test import Client as Browser

from accounts.models import Player
from config.jobs import JOBS
from core.jobs import run_due_jobs
from games.models import Deal
from tests.client import LOSS, WIN, WINNING_SEED, Client
from tests.vectors import GAMES, actions


def live_through(clock):
    """The players' tokens."""
    ada, bob = Client.registered("ada", email="ada@mail.example"), Client.registered("Бобр")
    guest, leaver = Client.guest(), Client.registered("leaver")
    ada.call("PUT", "me/following/Бобр/", expect=204)

    ada.start(variant="montana")
    clock.advance(days=8)  # it expires
    ada.win(clock, seconds=71.5)
    ada.call("DELETE", "me/stats/", expect=204)
    ada.win(clock, seconds=48.25)
    ada.play(ada.start_drawn("2"), LOSS)
    ada.start(key="first-try")
    ada.abandon()  # which first replaces that one
    classic = next(game["seed"] for game in GAMES if game["variant"] == "classic")
    ada.play(ada.start(variant="classic", seed=classic), actions("classic", classic))
    ada.start(seed=WINNING_SEED, actions=WIN)
    ada.do(ada.start(board=guest.start(seed="7")["board"]), "pause")

    bob.win(clock, seconds=55)
    voided = bob.win(clock, seconds=1)
    hinted = bob.start_drawn()
    bob.do(hinted, "hint")
    bob.play(hinted, [WIN[0], {"type": "undo"}, {"type": "pause"}, {"type": "resume"}, *WIN])
    bob.get(f"games/{hinted['id']}/analysis/")
    leaver.win(clock)
    leaver.post("me/delete/", {"password": "four gaps, one king"}, expect=204)

    daily = bob.start_drawn(daily=True)
    assert Deal.objects.get(daily_date__isnull=False).seed == WINNING_SEED
    clock.advance(seconds=90)
    bob.play(daily, WIN)
    guest.win(clock, winnable=True)

    while run_due_jobs(JOBS):
        pass
    void_in_the_admin(voided)  # after the jobs, so that some ranks are left to fold
    Client().post("auth/password/reset/", {"email": "ada@mail.example"}, expect=204)
    ada.play(ada.start_drawn(), WIN[:10])  # for a later release to finish
    return {"ada": ada.token, "bob": bob.token, "guest": guest.token}


def void_in_the_admin(game):
    permission = Permission.objects.get(codename="change_game")
    staff = Player.objects.create(username="staff", password="!", is_staff=True)
    staff.groups.add(Group.objects.create(name="Referees"))
    staff.groups.get().permissions.add(permission)
    staff.user_permissions.add(permission)
    browser = Browser()
    browser.force_login(staff)
    browser.post("/admin/games/game/", {"action": "void", "_selected_action": game["id"]})
