"""Players, their tokens and passwords, and whom they follow."""
