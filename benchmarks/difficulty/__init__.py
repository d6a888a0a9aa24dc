"""Whether simulated players who had no part in the grades find easy deals easier."""
