"""An upgrade from 1.0.0 under play."""
