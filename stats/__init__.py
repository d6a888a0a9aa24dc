"""Results, the figures folded from them, and the leaderboards."""
