"""Measures the solver, and fits its weights."""
