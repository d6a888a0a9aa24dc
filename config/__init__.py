"""Settings, root URLs and the processes of the service."""
