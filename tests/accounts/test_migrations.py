import pytest
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.auth.models import Group
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from accounts.models import Player


@pytest.mark.django_db
def test_the_names_that_the_release_left_in_the_admins_log_are_forgotten():
    keeper = Player.objects.create(username="keeper")
    gone = Player.objects.create(pk=10**9, username="gone")  # an id that no group has yet
    for row in (keeper, gone, Group.objects.create(pk=gone.pk, name="helpers")):
        LogEntry.objects.log_actions(keeper.pk, [row], CHANGE)
    Player.objects.filter(pk=gone.pk).delete()

    loader, name = MigrationLoader(connection), ("accounts", "0004_forget_deleted_names")
    (operation,) = loader.get_migration(*name).operations
    operation.code(loader.project_state(name).apps, None)

    names = LogEntry.objects.order_by("pk").values_list("object_repr", flat=True)
    assert list(names) == ["keeper", f"deleted player {gone.pk}", "helpers"]
