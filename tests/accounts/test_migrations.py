from importlib import import_module

import pytest
from django.apps import apps
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.auth.models import Group

from accounts.models import Player


@pytest.mark.django_db
def test_the_names_that_the_release_left_in_the_admins_log_are_forgotten():
    keeper = Player.objects.create(username="keeper")
    gone = Player.objects.create(pk=10**9, username="gone")  # an id that no group has yet
    for row in (keeper, gone, Group.objects.create(pk=gone.pk, name="helpers")):
        LogEntry.objects.log_actions(keeper.pk, [row], CHANGE)
    Player.objects.filter(pk=gone.pk).delete()

    import_module("accounts.migrations.0003_names_and_indexes").forget_deleted_names(apps)

    names = LogEntry.objects.order_by("pk").values_list("object_repr", flat=True)
    assert list(names) == ["keeper", f"deleted player {gone.pk}", "helpers"]
