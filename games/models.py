import uuid
from datetime import date, datetime, timedelta

from django.conf import settings
from django.db import models
from django.db.models import Q, QuerySet

from accounts.models import Player
from addiction.engine import SHUFFLE_VERSION, VARIANTS, Board, Position
from games.progress import Progress
from games.vocabulary import ActionType, EndReason, Mode, Status
from stats.periods import midnight

PROGRESS_FIELDS = (
    *("board", "round", "moves", "trail", "acted_at", "peak", "version", "undos", "paused"),
    *("clock_ms", "end_reason", "status", "expires_at", "check_at"),
)
"""The columns that `Game.adopt` sets."""


def daily_closes_at(day: date) -> datetime:
    """An hour after midnight, so that a game begun just before it can be finished."""
    return midnight(day) + timedelta(hours=25)


class Deal(models.Model):
    """A game's first board. Only a daily's is shared between games."""

    variant = models.CharField(max_length=20)
    seed = models.CharField(max_length=64)
    shuffle_version = models.SmallIntegerField(default=SHUFFLE_VERSION)
    board = models.TextField()
    winnable = models.BooleanField(default=False, help_text="Proved so, without a redeal.")
    daily_date = models.DateField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["variant", "daily_date"],
                condition=Q(daily_date__isnull=False),
                name="one_daily_per_date",
            )
        ]

    def __str__(self) -> str:
        return f"{self.variant} deal {self.pk}"

    @property
    def position(self) -> Position:
        return Position(Board.from_text(VARIANTS[self.variant], self.board), self.seed)


class StockedSeed(models.Model):
    """The seed of a deal that is proved winnable and that nobody has seen."""

    variant = models.CharField(max_length=20, db_index=True)
    seed = models.CharField(max_length=64)

    def __str__(self) -> str:
        return f"stocked {self.variant} deal"


class Game(models.Model):
    """Holds all that a move and its answer need, so neither reads the deal or the log."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    player = models.ForeignKey(Player, models.CASCADE, related_name="games", db_index=False)
    deal = models.ForeignKey(Deal, models.PROTECT, related_name="games")
    mode = models.CharField(max_length=10, choices=Mode)
    started_at = models.DateTimeField()
    played_at = models.DateTimeField(null=True, help_text="As an upload told it.")
    idempotency_key = models.CharField(max_length=255, null=True)
    request_digest = models.CharField(max_length=64, blank=True)

    variant = models.CharField(max_length=20)
    seed = models.CharField(max_length=64)
    seed_drawn = models.BooleanField(help_text="By the server, which keeps it secret.")
    shuffle_version = models.SmallIntegerField()
    winnable = models.BooleanField()
    daily_date = models.DateField(null=True)

    board = models.TextField()
    round = models.SmallIntegerField()
    moves = models.IntegerField()
    trail = models.BinaryField(help_text="The undo stack.")
    acted_at = models.DateTimeField()
    peak = models.SmallIntegerField()
    version = models.IntegerField()
    undos = models.IntegerField()
    paused = models.BooleanField()
    clock_ms = models.BigIntegerField()
    end_reason = models.CharField(max_length=10, choices=EndReason, null=True)
    status = models.CharField(max_length=6, choices=Status)
    expires_at = models.DateTimeField(null=True)
    # Moves push `expires_at` on. Indexing it would make each move rewrite every index.
    check_at = models.DateTimeField(null=True, help_text="When the expiry job looks next.")

    hints = models.IntegerField(default=0)
    timed = models.BooleanField(default=True, help_text="False for an upload without times.")
    ranked = models.BooleanField()
    new_records = models.TextField(blank=True)
    result_id = models.BigIntegerField(null=True, help_text="Its place in the order of endings.")

    class Meta:
        indexes = [
            models.Index(fields=["player", "started_at", "id"], name="game_by_player"),
            models.Index(fields=["check_at"], condition=Q(status="active"), name="game_to_check"),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["player", "variant", "mode"],
                condition=Q(status="active"),
                name="one_active_game_per_slot",
            ),
            models.UniqueConstraint(
                fields=["player", "variant", "daily_date"],
                condition=Q(daily_date__isnull=False),
                name="one_attempt_per_daily",
            ),
            models.UniqueConstraint(
                fields=["player", "idempotency_key"],
                condition=Q(idempotency_key__isnull=False),
                name="idempotency_key_once",
            ),
        ]

    def __str__(self) -> str:
        return str(self.id)

    @property
    def progress(self) -> Progress:
        board = Board.from_text(VARIANTS[self.variant], self.board)
        return Progress(
            Position(board, self.seed, self.round, self.moves, bytes(self.trail)),
            self.acted_at,
            self.peak,
            self.version,
            self.undos,
            self.paused,
            self.clock_ms,
            self.end_reason,
        )

    def adopt(self, progress: Progress) -> None:
        position, self.acted_at, self.peak, self.version = progress[:4]
        self.undos, self.paused, self.clock_ms, self.end_reason = progress[4:]
        self.board, self.round = str(position.board), position.round
        self.moves, self.trail = position.moves, position.trail
        if self.end_reason:
            self.status = Status.WON if self.end_reason == EndReason.SOLVED else Status.LOST
            self.expires_at = self.check_at = None
            return
        deadline = self.acted_at + settings.IDLE_LIMIT
        if self.daily_date:
            deadline = min(deadline, daily_closes_at(self.daily_date))
        self.status, self.expires_at = Status.ACTIVE, deadline
        self.check_at = min(self.check_at or deadline, deadline)

    @property
    def ended_at(self) -> datetime | None:
        return self.acted_at if self.end_reason else None

    @property
    def log(self) -> "QuerySet[Action]":
        """Up to this version, whatever has been played since the game was read."""
        return Action.objects.filter(game=self.pk, seq__lte=self.version).order_by("seq")

    def is_overdue(self, now: datetime) -> bool:
        return self.expires_at is not None and self.expires_at <= now

    def seed_is_secret(self, now: datetime) -> bool:
        if self.daily_date:
            return now < daily_closes_at(self.daily_date)
        return self.seed_drawn and not self.end_reason


class Action(models.Model):
    """The log, which is only ever appended to. It is the big table, so it has just its key."""

    pk = models.CompositePrimaryKey("game", "seq")
    game = models.ForeignKey(Game, models.CASCADE, related_name="actions", db_index=False)
    at = models.DateTimeField()
    elapsed_ms = models.BigIntegerField()
    seq = models.SmallIntegerField(help_text="The game's version after this action.")
    source = models.SmallIntegerField(null=True)
    target = models.SmallIntegerField(null=True)
    card = models.CharField(max_length=2, null=True)
    type = models.CharField(max_length=7, choices=ActionType)

    def __str__(self) -> str:
        return f"{self.seq}: {self.type}"


class HintLine(models.Model):
    """The line that a game's hints follow."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")
    version = models.IntegerField(help_text="The game's version at its last hint.")
    round = models.SmallIntegerField()
    board = models.TextField(help_text="Where the line starts.")
    trail = models.BinaryField(help_text="The source and target index of each move.")
    outlook = models.CharField(max_length=10)

    def __str__(self) -> str:
        return f"hints for {self.game_id}"


class Analysis(models.Model):
    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")
    rounds = models.JSONField()

    class Meta:
        verbose_name_plural = "analyses"

    def __str__(self) -> str:
        return f"analysis of {self.game_id}"
