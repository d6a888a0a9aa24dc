"""What a cup's standings and the requests that wait for them cost."""
