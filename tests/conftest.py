import gc
from datetime import UTC, datetime, timedelta

import pytest
from django.db import connection
from django.utils import timezone
from hypothesis import settings as hypothesis_settings

from accounts.models import Player
from accounts.passwords import Argon2Hasher
from api.throttling import GeneralThrottle
from core import damage
from tests.client import PASSWORD, Client
from tests.harness import logs
from tests.harness.mock_provider import MockProvider
from tests.harness.server import fresh_server

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """Run one more process than there are cores, since many tests mostly wait for a program."""
    return (yield) + 1


def pytest_collection_modifyitems(items):
    """Put slow files first and quick ones last, so that none is left running alone.

    Files that use the shared server go late, since its jobs keep polling from its first use on.
    """
    sharing = {item.path for item in items if "shared_server" in item.fixturenames}

    def position(item):
        is_slow = item.nodeid.startswith("tests/operations/")
        is_quick = item.nodeid.startswith("tests/server/")
        return not is_slow, is_quick, item.path in sharing

    items.sort(key=position)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """Keep the logs of servers and other programs if a test fails, and say where they are."""
    report = yield
    if report.failed and logs.FOLDER.exists():
        logs.keep_logs()
        newest_first = sorted(logs.FOLDER.iterdir(), key=lambda log: -log.stat().st_mtime)
        report.sections.append(("Logs, the newest first", "\n".join(map(str, newest_first[:8]))))
    return report


def pytest_collection_finish():
    gc.freeze()  # Otherwise each full garbage collection would walk every module and test.


def pytest_runtest_setup(item):
    if item.get_closest_marker("postgresql") and connection.vendor != "postgresql":
        pytest.skip("DATABASE_URL does not name a PostgreSQL")


@pytest.fixture(scope="session")
def django_db_modify_db_settings(request):
    """On SQLite each test process has its database in memory, and needs no name for it."""
    if connection.vendor == "postgresql":
        request.getfixturevalue("django_db_modify_db_settings_parallel_suffix")


@pytest.fixture(autouse=True)
def cheap_hashing(request, monkeypatch):
    """Make password hashes cheap, since real ones would take a third of most tests' time.

    Tests on PostgreSQL keep real hashes, because a race needs the time that they take.
    """
    if not any(map(request.node.get_closest_marker, ("real_hashing", "postgresql"))):
        monkeypatch.setattr(Argon2Hasher, "memory_cost", 8)
        monkeypatch.setattr(Argon2Hasher, "time_cost", 1)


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
    damage._failed_at.clear()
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
def shared_server():
    with fresh_server(ADDICTION_STOCK="1") as running:
        yield running


@pytest.fixture(scope="session")
def server(shared_server):
    """One live server for all tests, unless their file overrides this to give it settings."""
    return shared_server
