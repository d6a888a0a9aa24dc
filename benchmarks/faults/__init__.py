"""Crashes the service under load, then checks that it kept every promise."""
