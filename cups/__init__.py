"""Cups: a few secret deals that all of a cup's players get, once each."""
