import pytest
from django.contrib.auth.models import Group

from accounts.models import Player


@pytest.fixture
def moderator(staff):
    """A browser of staff who are in the ready-made group and have nothing else."""
    Player.objects.filter(username="Keeper").update(is_superuser=False)
    Player.objects.named("keeper").groups.add(Group.objects.get(name="Moderators"))
    return staff


@pytest.fixture
def holding(settings):
    settings.FAIR_PLAY = "hold"
