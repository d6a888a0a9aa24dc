"""What spans a player's data: deletion, export, their figures, and `verify`."""
