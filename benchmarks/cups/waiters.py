"""Clients that do nothing but wait for news, and ask again whenever they are answered."""

import asyncio
import re
import time
from multiprocessing.connection import Connection
from random import Random
from typing import NamedTuple

LONGEST_WAIT = 25


class Waiter(NamedTuple):
    path: str
    token: str
    tag: str


def keep_waiting(port: int, waiters: list[Waiter], parent: Connection) -> None:
    """Tells the parent when all have asked, and the time of each change that one is told of."""
    asyncio.run(_all(port, waiters, parent))


async def _all(port: int, waiters: list[Waiter], parent: Connection) -> None:
    random = Random(0)
    async with asyncio.TaskGroup() as tasks:
        for waiter in waiters:
            streams = await asyncio.open_connection("127.0.0.1", port)
            # So that they come back evenly from the start, as a real crowd does.
            first_wait = random.randint(1, LONGEST_WAIT)
            tasks.create_task(_one(*streams, waiter, first_wait, parent))
            await asyncio.sleep(0.001)
        parent.send(None)


async def _one(
    reader: asyncio.StreamReader,
    writer: asyncio.StreamWriter,
    waiter: Waiter,
    seconds: int,
    parent: Connection,
) -> None:
    path, token, tag = waiter
    while True:
        writer.write(
            f"GET /api/v1/{path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n"
            f"If-None-Match: {tag}\r\nPrefer: wait={seconds}\r\n\r\n".encode()
        )
        head, seconds = (await reader.readuntil(b"\r\n\r\n")).decode(), LONGEST_WAIT
        headers = {name.lower(): text for name, text in re.findall(r"(\S+): (.*)\r", head)}
        if head.startswith("HTTP/1.1 200"):
            await reader.readexactly(int(headers["content-length"]))
            tag = headers["etag"]
            parent.send(time.monotonic())
        elif not head.startswith("HTTP/1.1 304"):
            raise RuntimeError(head)
