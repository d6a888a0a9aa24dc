"""The boards: who is listed where, and at which rank."""
