import re

import pytest
from django.contrib.auth.models import Permission

from accounts.models import Player
from events.models.deliveries import Webhook, WebhookAttempt
from events.webhooks import secret_of
from tests.events.receiver import Receiver
from tests.events.test_webhooks import add, attempts, deliver, happen, verified

WEBHOOKS, ATTEMPTS = "/admin/events/webhook/", "/admin/events/webhookattempt/"


@pytest.fixture
def receiver(staff):
    with Receiver() as receiver:
        yield receiver


def act(staff, page, action, *rows, **more):
    fields = {"action": action, "_selected_action": [row.pk for row in rows], **more}
    return staff.post(page, fields, follow=True).text


def secret_in(page):
    return re.search(r"whsec_[\w+/=]+", page)[0]


def test_a_superuser_adds_a_webhook_tests_it_and_replaces_its_secret(staff, receiver):
    assert "Write a URL such as" in staff.post(f"{WEBHOOKS}add/", {"url": "nowhere"}).text
    fields = {"url": receiver.url, "types": ["game.ended"]}
    secret = secret_in(staff.post(f"{WEBHOOKS}add/", fields).text)
    assert "already exists" in staff.post(f"{WEBHOOKS}add/", fields).text
    webhook = Webhook.objects.get()
    assert "whsec_" not in act(staff, WEBHOOKS, "send_test", webhook)
    deliver()
    assert [event["type"] for event in verified(receiver, secret)] == ["webhook.test"]
    assert "Delivered" in staff.get(f"{WEBHOOKS}{webhook.pk}/change/").text

    assert "cannot be undone" in act(staff, WEBHOOKS, "replace_secret", webhook)
    assert secret_of(Webhook.objects.get()) == secret
    new_secret = secret_in(act(staff, WEBHOOKS, "replace_secret", webhook, confirmed="yes"))
    receiver.received.clear()
    receiver.status = 500
    act(staff, WEBHOOKS, "send_test", webhook)
    deliver()
    assert (len(verified(receiver, new_secret)), new_secret == secret) == (1, False)
    assert attempts("outcome") == [("delivered",), ("given_up",)]


def test_send_again_sends_each_selected_event_once(staff, receiver, clock):
    add(receiver)
    happen(2)
    deliver()
    for count in (2, 4):
        selected = WebhookAttempt.objects.all()
        assert len(selected) == count
        assert "Events queued again: 2." in act(staff, ATTEMPTS, "send_again", *selected)
        deliver()
    assert len({request.headers["webhook-id"] for request in receiver.received}) == 2
    assert staff.get(ATTEMPTS).text.count(">Delivered</td>") == 6
    for query, found in (
        (f"q={selected[0].event}", 3),
        ("q=words", 0),
        ("outcome__exact=given_up", 0),
    ):
        assert staff.get(f"{ATTEMPTS}?{query}").context["cl"].result_count == found


def test_a_webhook_is_paused_moved_resumed_and_deleted(staff, receiver):
    webhook = add(receiver)
    assert "A superuser paused it." in act(staff, WEBHOOKS, "pause", webhook)
    happen()
    deliver()
    staff.post(f"{WEBHOOKS}{webhook.pk}/change/", {"url": f"{receiver.url}/new"})
    act(staff, WEBHOOKS, "resume", webhook)
    deliver()
    assert [request.path for request in receiver.received] == ["/new"]
    staff.post(f"{WEBHOOKS}{webhook.pk}/delete/", {"post": "yes"})
    assert not Webhook.objects.exists()
    assert staff.get(ATTEMPTS).status_code == 200


def test_no_permission_opens_the_pages_to_other_staff(staff, receiver):
    webhook = add(receiver)
    Player.objects.update(is_superuser=False)
    Player.objects.get().user_permissions.set(Permission.objects.all())
    for page in (WEBHOOKS, f"{WEBHOOKS}add/", f"{WEBHOOKS}{webhook.pk}/change/", ATTEMPTS):
        assert staff.get(page).status_code == 403
    assert "whsec_" not in act(staff, WEBHOOKS, "replace_secret", webhook, confirmed="yes")
    assert "webhook" not in staff.get("/admin/").text.lower()
