"""Addiction Solitaire without a server: the rules in `engine`, the search in `solver`."""
