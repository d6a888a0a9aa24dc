import pytest

from tests.players.verifying import verify


@pytest.fixture(autouse=True)
def all_adds_up_afterwards(anyone):
    yield
    assert "No differences" in verify()
