"""What all endpoints share: errors, parsing, paging, rate limits, metrics and jobs."""
