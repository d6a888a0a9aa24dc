"""Settings, root URLs and the processes of the service."""

import os

# Before aiohttp loads: its C parser refuses a URL in raw UTF-8, which is how curl sends a query.
os.environ.setdefault("AIOHTTP_NO_EXTENSIONS", "1")
