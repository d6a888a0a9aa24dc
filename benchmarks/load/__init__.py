"""What a move costs over HTTP, beside a textbook view and an empty one."""
