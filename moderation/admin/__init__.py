"""The staff's pages."""

from moderation.admin import games, log, overview, queue

__all__ = ["games", "log", "overview", "queue"]
