import re
from unittest.mock import patch

import pytest

from accounts.models import ResetRequest
from accounts.resets import send_reset_mail
from tests.accounts.test_signing_in import log_in
from tests.client import PASSWORD, Client

NEW = "a run of twelve hearts"
EMAIL = "ada@example.com"


@pytest.fixture
def ada(anyone):
    return Client.registered("ada", email=EMAIL)


@pytest.fixture
def link(ada, anyone, mailoutbox, settings):
    settings.PUBLIC_URL = "https://play.example"
    anyone.post("auth/password/reset/", {"email": EMAIL}, 204, Host="other.example")
    send_reset_mail()
    return re.search(r"https://play\.example(/\S+)", mailoutbox[0].body)[1]


def confirm(link, expect, password=NEW):
    body = {"token": link.partition("token=")[2], "new_password": password}
    return Client().post("auth/password/reset/confirm/", body, expect)


def test_a_change_needs_the_old_password_and_signs_out_other_devices(ada, guest):
    other = Client(log_in()["token"])
    ada.post("auth/password/", {"old_password": NEW, "new_password": NEW}, "wrong_password")
    ada.post("auth/password/", {"old_password": PASSWORD, "new_password": "1"}, "invalid")
    other.get("me/")
    ada.post("auth/password/", {"old_password": PASSWORD, "new_password": NEW}, 204)
    other.get("me/", "not_authenticated")
    assert ada.get("me/") == log_in(password=NEW)["user"]
    guest.post("auth/password/", {"old_password": NEW, "new_password": NEW}, "forbidden")


def test_a_reset_does_the_same_work_for_any_address(
    ada, anyone, mailoutbox, django_assert_num_queries
):
    Client.registered("second", email=EMAIL.upper())
    for email in ("Ada@example.com", "nobody@example.com"):
        with django_assert_num_queries(3):
            assert anyone.post("auth/password/reset/", {"email": email}, 204) is None
    while send_reset_mail():
        pass
    assert sorted(mail.to for mail in mailoutbox) == [[EMAIL.upper()], [EMAIL]]


def test_a_link_works_once_and_signs_out_every_device(ada, link):
    assert confirm(link, "invalid", "short")["errors"][0]["field"] == "new_password"
    confirm(link, 204)
    ada.get("me/", "not_authenticated")
    assert log_in(password=NEW)["token"]
    assert confirm(link, "invalid")["errors"][0]["field"] == "token"


def test_a_link_dies_with_time_or_the_address(ada, link, settings):
    settings.PASSWORD_RESET_TIMEOUT, timeout = -1, settings.PASSWORD_RESET_TIMEOUT
    confirm(link, "invalid")
    settings.PASSWORD_RESET_TIMEOUT = timeout
    ada.call("PATCH", "me/", {"email": "new@example.com", "password": PASSWORD})
    confirm(link, "invalid")


def test_the_links_page_sets_the_password(client, link):
    assert "Choose a new password for ada" in client.get(link).text
    assert "too short" in client.post(link, {"new_password": "x"}).text
    assert "Password changed" in client.post(link, {"new_password": NEW}).text
    assert log_in(password=NEW)["token"]
    assert client.get(link).status_code == 400


def test_mail_is_tried_again_after_a_failure(ada, anyone, clock, mailoutbox):
    anyone.post("auth/password/reset/", {"email": EMAIL}, 204)
    with (
        patch("accounts.resets.send_mass_mail", side_effect=OSError("down")),
        pytest.raises(OSError, match="down"),
    ):
        send_reset_mail()
    assert send_reset_mail() is False
    clock.advance(minutes=1)
    send_reset_mail()
    assert (len(mailoutbox), ResetRequest.objects.count()) == (1, 0)


def test_an_address_cannot_add_mail_headers(anyone):
    anyone.post("auth/password/reset/", {"email": f"{EMAIL}\nBcc: b@example.com"}, "invalid")
    body = {"username": "ada", "password": PASSWORD, "email": '"a\\\rBcc: b"@example.com'}
    anyone.post("auth/register/", body, "invalid")
