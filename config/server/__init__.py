"""The production server: an event loop talks to clients, and fixed threads run Django."""

import os

# aiohttp's C parser refuses a URL in raw UTF-8, which is how curl sends a query.
os.environ.setdefault("AIOHTTP_NO_EXTENSIONS", "1")
