"""A player's figures, folded from their results."""
