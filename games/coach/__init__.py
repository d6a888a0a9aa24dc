"""What the solver tells a player."""
