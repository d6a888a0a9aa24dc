"""The compiled search. Only this package imports Numba and NumPy."""
