"""A game from its deal to its end: the one place where it changes."""
