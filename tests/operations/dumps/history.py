"""Plays until every table has rows. It needs a started Django, with `timezone.now` in hand."""

import re
from datetime import timedelta

from django.contrib.auth.models import Group, Permission
from django.core import mail
from django.test import Client as Browser
from django.test import override_settings

from accounts.models import Player
from accounts.verification import send_verification_mail
from config.jobs import JOBS
from core.jobs import run_due_jobs
from games.models import Game
from moderation import sanctions
from tests.client import LOSS, PASSWORD, WIN, WINNING_SEED, Client, finding
from tests.cups.helpers import HALF, finish, listed_cup
from tests.harness.mock_provider import MockProvider
from tests.moderation.staff import by_staff, id_of
from tests.operations.dumps.links import IN_MEMORY
from tests.vectors import GAMES, actions


def live_through(clock):
    """The players' tokens."""
    ada, bob = Client.registered("ada", email="ada@mail.example"), Client.registered("Бобр")
    guest, leaver = Client.guest(), Client.registered("leaver")
    ada.call("PUT", "me/following/Бобр/", expect=204)

    ada.start(variant="montana")
    win_with_every_action(bob, clock)
    past = bob.host(name="Past", deals=1)
    finish(bob, past, clock=clock), finish(guest, past, HALF, clock=clock)
    clock.advance(
        days=8
    )  # the first game expires, the cup closes, and the logs are due to be packed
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
    assert Game.objects.get(mode="daily").seed == WINNING_SEED
    clock.advance(seconds=90)
    bob.play(daily, WIN)
    guest.win(clock, winnable=True)
    guest.win(clock, difficulty="easy"), guest.win(clock, difficulty="hard")

    eve = join_by_a_provider(clock)
    play_cups(ada, bob, eve, clock)
    cheat = misbehave(ada, clock)

    while run_due_jobs(JOBS):
        pass
    void_in_the_admin(voided)  # after the jobs, so that some ranks are left to fold
    confirm_email(ada)
    bob.call("PATCH", "me/", {"email": "bob@mail.example", "password": PASSWORD})
    bob.post("me/email/verify/", expect=204)
    Client().post("auth/password/reset/", {"email": "ada@mail.example"}, expect=204)
    ada.play(ada.start_drawn(), WIN[:10])  # for a later release to finish
    players = {"ada": ada, "bob": bob, "guest": guest, "eve": eve, "cheat": cheat}
    return {name: player.token for name, player in players.items()}


def win_with_every_action(player, clock):
    game = player.start_drawn()
    for action in (WIN[0], {"type": "undo"}, {"type": "pause"}, {"type": "resume"}, *WIN):
        clock.advance(seconds=2, microseconds=1001)
        player.play(game, [action])
    classic = player.start(variant="classic")
    player.play(classic, [{"type": "redeal"}, {"type": "abandon"}])


def join_by_a_provider(clock):
    """And brings along what she played as a guest, before and after a reset."""
    with MockProvider() as studio, override_settings(PROVIDERS={studio.id: studio.configured}):
        session = Client().post("auth/external/", studio.proof() | {"username": "eve"}, 201)
    eve, guest = Client(session["token"]), Client.guest()
    guest.win(clock)
    guest.call("DELETE", "me/stats/", expect=204)
    guest.win(clock)
    guest.start(seed="2", actions=LOSS, played_at=(clock.now - timedelta(days=1)).isoformat())
    eve.post("me/merge/", {"guest_token": guest.token})
    return eve


def play_cups(ada, bob, eve, clock):
    over = ada.host(name="Over", deals=1, max_players=2, difficulty="medium", key="first-cup")
    finish(ada, over, clock=clock), finish(bob, over, HALF, clock=clock)
    with finding(WINNING_SEED):
        ada.post(f"cups/{over['code']}/rematch/", expect=201)
    listed = listed_cup(name="Open", deals=2)
    finish(eve, listed, clock=clock)
    bob.join(listed)
    bob.play(bob.enter(listed), WIN[:10])  # for a later release to finish


def misbehave(reporter, clock):
    cheat, rude = Client.registered("cheat"), Client.registered("rude")
    with override_settings(FAIR_PLAY="hold"):
        held = cheat.win(clock, seconds=1)
    assert held["unranked_reason"] == "held"
    report = {"player_id": id_of(cheat), "reason": "cheating", "game_id": held["id"]}
    reporter.post("reports/", report | {"note": "One second!"}, expect=201)
    sanctions.suspend(id_of(cheat), clock.now + timedelta(days=7), by_staff("Too fast."))

    rude.win(clock)
    reporter.post("reports/", {"player_id": id_of(rude), "reason": "name"}, expect=201)
    reporter.call("PUT", f"me/blocks/{id_of(rude)}/", expect=204)
    sanctions.rename(id_of(rude), by_staff(), "polite")
    sanctions.set_delisted(id_of(rude), True, by_staff())
    return cheat


@override_settings(EMAIL_BACKEND=IN_MEMORY)
def confirm_email(player):
    player.post("me/email/verify/", expect=204)
    send_verification_mail()
    token = re.search(r"token=(\S+)", mail.outbox.pop().body)[1]
    Client().post("auth/email/confirm/", {"token": token}, expect=204)


def void_in_the_admin(game):
    permission = Permission.objects.get(codename="change_game")
    staff = Player.objects.create(username="staff", password="!", is_staff=True)
    staff.groups.add(Group.objects.create(name="Referees"))
    staff.groups.get().permissions.add(permission)
    staff.user_permissions.add(Permission.objects.get(codename="add_group"))
    browser = Browser()
    browser.force_login(staff)
    voiding = {"action": "void", "_selected_action": game["id"], "confirmed": "yes"}
    browser.post("/admin/games/game/", voiding)
    assert Game.objects.get(pk=game["id"]).sanction == "voided"
    browser.post("/admin/auth/group/add/", {"name": "Helpers"})  # for Django's own log
