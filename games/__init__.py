"""Deals, games and their logs: the one place where a game changes."""
