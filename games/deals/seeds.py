import secrets

from addiction import engine
from addiction.engine import Variant
from games.models import Deal


def draw_seed() -> str:
    return secrets.token_hex(16)


def seeded_deal(variant: Variant, seed: str, *, winnable: bool = False) -> Deal:
    board = str(engine.deal(variant, seed))
    return Deal(variant=variant.name, seed=seed, board=board, winnable=winnable)


def random_deal(variant: Variant) -> Deal:
    while True:
        deal = seeded_deal(variant, draw_seed())
        if deal.position.board.legal_moves:
            return deal


def typed_deal(board: engine.Board, seed: str | None) -> Deal:
    """The seed decides only the redeals."""
    return Deal(variant=board.variant.name, seed=seed or draw_seed(), board=str(board))
