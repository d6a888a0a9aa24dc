from api.problems import Problem


class GameConflict(Problem):
    """The game is not in the state that the request needs. The answer carries the game."""

    status = 409


class VersionConflict(GameConflict):
    """The game has moved on since that version."""

    code = "version_conflict"


class GameOver(GameConflict):
    """The game is over."""

    code = "game_over"


class GamePaused(GameConflict):
    """The game is paused. Resume it first."""

    code = "game_paused"


class GameActive(GameConflict):
    """A game is still being played."""

    code = "game_active"


class ActionLimit(GameConflict):
    """The game has had 5,000 actions and can only be abandoned."""

    code = "action_limit"


class NotYetAvailable(Problem):
    """This stays secret until the daily closes."""

    status, code = 409, "not_yet_available"


class IllegalMove(Problem):
    """The rules do not allow that move."""

    status, code = 422, "illegal_move"


class AmbiguousMove(Problem):
    """Several moves fit. `candidates` lists them."""

    status, code = 422, "ambiguous_move"


class NothingToUndo(Problem):
    """No move has been made since the deal or the last redeal."""

    status, code = 422, "nothing_to_undo"


class NoRedealsLeft(Problem):
    """There is no redeal left."""

    status, code = 422, "no_redeals_left"


class UnplayableDeal(Problem):
    """That deal is already won or lost."""

    status, code = 422, "unplayable_deal"


class IdempotencyKeyReused(Problem):
    """That Idempotency-Key was used for a different request."""

    status, code = 422, "idempotency_key_reused"
