"""Fair play, reports, and what staff do about them."""
