"""What spans a player's data: deletion, merging, export, their figures, and `verify`."""
