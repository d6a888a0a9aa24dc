import uuid
from datetime import datetime

from django.db import models
from django.db.models import Q

from accounts.models import Player
from addiction.engine import SHUFFLE_VERSION, VARIANTS, Board, Position
from games.vocabulary import EndReason, Status


class DealTerms(models.Model):
    """What a deal says about itself. Each game holds a copy, so that a move reads no deal."""

    variant = models.CharField(max_length=20)
    seed = models.CharField(max_length=64)
    shuffle_version = models.SmallIntegerField(default=SHUFFLE_VERSION)
    winnable = models.BooleanField(default=False, help_text="Proved so, without a redeal.")
    difficulty = models.CharField(max_length=6, null=True)
    contest = models.CharField(
        max_length=20, null=True, help_text="Names its contest, in a form that no other mode uses."
    )
    contest_deal = models.SmallIntegerField(null=True, help_text="Its number there, from 0.")
    closes_at = models.DateTimeField(
        null=True, help_text="When a shared deal's games expire and its seed is revealed."
    )

    class Meta:
        abstract = True

    @property
    def is_shared(self) -> bool:
        """Return whether other players get the same deal."""
        return self.contest is not None or self.closes_at is not None

    def seed_is_secret(self, now: datetime) -> bool:
        """A shared deal's seed is secret until it closes. `Game` decides for a private deal."""
        return self.closes_at is None or now < self.closes_at

    def revealed_seed(self, now: datetime) -> str | None:
        """Return the seed unless it is secret. Answers and pages get a seed only from here."""
        return None if self.seed_is_secret(now) else self.seed


class GameState(models.Model):
    """The columns of a game that an action can change."""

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

    class Meta:
        abstract = True


DEAL_FIELDS = [field.name for field in DealTerms._meta.fields]
STATE_FIELDS = [field.name for field in GameState._meta.fields]


class Deal(DealTerms):
    board = models.TextField()

    class Meta:
        indexes = [models.Index(fields=["seed"], condition=Q(winnable=True), name="deal_proved")]
        constraints = [
            models.UniqueConstraint(
                fields=["contest", "variant", "contest_deal"],
                condition=Q(contest__isnull=False),
                name="contest_deal_once",
            )
        ]

    def __str__(self) -> str:
        return f"{self.variant} deal {self.pk}"

    @property
    def position(self) -> Position:
        board = Board.from_text(VARIANTS[self.variant], self.board)
        return Position(board, self.seed, shuffle_version=self.shuffle_version)


class StockedSeed(models.Model):
    """The seed of a deal that is proved winnable and that nobody has seen."""

    variant = models.CharField(max_length=20, db_index=True)
    difficulty = models.CharField(max_length=6, null=True)
    seed = models.CharField(max_length=64)

    def __str__(self) -> str:
        return f"stocked {self.variant} deal"


class Game(DealTerms, GameState):
    """A game's row holds all that a move and its answer need, so neither reads deal or log."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    player = models.ForeignKey(Player, models.CASCADE, related_name="games", db_index=False)
    deal = models.ForeignKey(Deal, models.PROTECT, related_name="games")
    mode = models.CharField(max_length=10)
    started_at = models.DateTimeField()
    played_at = models.DateTimeField(null=True, help_text="As an upload told it.")
    uploaded = models.SmallIntegerField(
        db_default=0, default=0, help_text="How many actions its start came with."
    )
    idempotency_key = models.CharField(max_length=255, null=True)

    seed_drawn = models.BooleanField(help_text="By the server, which keeps it secret.")
    hints = models.IntegerField(default=0)
    timed = models.BooleanField(default=True, help_text="False for an upload without times.")
    ranked = models.BooleanField()
    merged = models.BooleanField(db_default=False, default=False, help_text="Was a guest's.")
    merged_at = models.DateTimeField(null=True, help_text="When it came into its player's history.")
    sanction = models.CharField(
        max_length=6, db_default="", default="", help_text="`held` or `voided`, if that unranks it."
    )
    new_records = models.TextField(blank=True)
    result_id = models.BigIntegerField(null=True, help_text="Its place in the order of endings.")

    stamp: str | None = None
    """The row's `xmin` after this object was last stored on PostgreSQL. Any write changes it."""

    class Meta:
        indexes = [
            models.Index(fields=["player", "started_at", "id"], name="game_by_player"),
            models.Index(fields=["started_at"], name="game_by_start"),
            models.Index(
                fields=["player", "played_at"],
                condition=Q(played_at__isnull=False),
                name="game_by_upload",
            ),
            models.Index(fields=["player"], condition=Q(status="active"), name="game_in_play"),
            models.Index(fields=["check_at"], condition=Q(status="active"), name="game_to_check"),
            models.Index(
                fields=["sanction", "started_at"], condition=~Q(sanction=""), name="game_sanctioned"
            ),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["player", "variant", "mode"],
                condition=Q(status="active", contest=None),
                name="one_active_private_game",
            ),
            models.UniqueConstraint(
                fields=["player", "contest", "variant", "contest_deal"],
                condition=Q(contest__isnull=False),
                name="one_attempt_per_contest_deal",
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
    def ended_at(self) -> datetime | None:
        return self.acted_at if self.end_reason else None

    def not_after_start(self, played_at: datetime | None) -> datetime:
        """Limit an upload's time to its arrival, because a device's clock may be ahead."""
        return min(played_at or self.started_at, self.started_at)

    def is_overdue(self, now: datetime) -> bool:
        return self.expires_at is not None and self.expires_at <= now

    def seed_is_secret(self, now: datetime) -> bool:
        if self.is_shared:
            return super().seed_is_secret(now)
        return self.seed_drawn and not self.end_reason


class LogPart(models.Model):
    """A stretch of a game's log. Its parts, joined in order, are the bytes of the whole log."""

    pk = models.CompositePrimaryKey("game", "number")
    game = models.ForeignKey(Game, models.CASCADE, related_name="+", db_index=False)
    number = models.SmallIntegerField()
    data = models.BinaryField()

    def __str__(self) -> str:
        return f"part {self.number} of the log of {self.game_id}"


class HintLine(models.Model):
    """The solver's line of moves, which a game's hints follow while the player stays on it."""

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
