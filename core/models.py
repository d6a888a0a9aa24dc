from django.db import models


class RateCounter(models.Model):
    key = models.CharField(primary_key=True, max_length=64)
    count = models.BigIntegerField()
    until = models.BigIntegerField(help_text="When the window ends, in Unix milliseconds.")

    def __str__(self) -> str:
        return self.key


class Lease(models.Model):
    """No worker starts this job before `until`: it is running, or not yet due."""

    job = models.CharField(primary_key=True, max_length=64)
    until = models.DateTimeField()
    due_at = models.DateTimeField(null=True, help_text="Stays until a run has succeeded.")

    def __str__(self) -> str:
        return self.job
