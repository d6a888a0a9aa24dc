"""Deals, games and their logs."""
