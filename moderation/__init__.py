"""What staff do to results and players."""
