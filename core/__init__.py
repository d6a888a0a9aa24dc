"""What every app needs and no HTTP is in: the database, jobs, limits, refusals and logs."""
