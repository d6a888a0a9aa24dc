from datetime import UTC, datetime, timedelta

import pytest
from django.db import connection
from django.utils import timezone
from hypothesis import settings as hypothesis_settings

from accounts.models import Player
from api.throttling import GeneralThrottle
from tests.client import PASSWORD, Client
from tests.harness.mock_provider import MockProvider
from tests.harness.server import fresh_server

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


def pytest_runtest_setup(item):
    if item.get_closest_marker("postgresql") and connection.vendor != "postgresql":
        pytest.skip("DATABASE_URL does not name a PostgreSQL")


@pytest.fixture(scope="session")
def django_db_modify_db_settings(request):
    """On SQLite each test process has its database in memory, and needs no name for it."""
    if connection.vendor == "postgresql":
        request.getfixturevalue("django_db_modify_db_settings_parallel_suffix")


class Clock:
    def __init__(self):
        self.now = datetime(2026, 11, 18, 12, tzinfo=UTC)

    def advance(self, **duration):
        self.now += timedelta(**duration)

    def set(self, text):
        self.now = datetime.fromisoformat(text).replace(tzinfo=UTC)


@pytest.fixture
def clock(monkeypatch):
    """Time stands still until the test moves it."""
    clock = Clock()
    monkeypatch.setattr(timezone, "now", lambda: clock.now)
    return clock


@pytest.fixture
def anyone(db, clock):
    GeneralThrottle.counts.clear()
    return Client()


@pytest.fixture
def guest(anyone):
    return Client.guest()


@pytest.fixture
def ada(anyone):
    return Client.registered("ada")


@pytest.fixture
def bob(anyone):
    return Client.registered("bob")


@pytest.fixture
def studio(settings):
    """A provider that the service is set up for."""
    with MockProvider() as provider:
        settings.PROVIDERS = {provider.id: provider.configured}
        yield provider


@pytest.fixture
def staff(client, anyone):
    """A browser that is signed in to the admin."""
    Player.objects.create_superuser("Keeper", PASSWORD)
    signed_in = client.post("/admin/login/", {"username": "keeper", "password": PASSWORD})
    assert signed_in.status_code == 302
    return client


@pytest.fixture(scope="session")
def server():
    """One live server for all tests that need no settings of their own."""
    with fresh_server() as running:
        yield running
