"""What the server's benchmarks share: a server on loopback, a light HTTP client, and statistics."""

import asyncio
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import orjson
import psutil

LOOPBACK = "127.0.0.1"


class Running(NamedTuple):
    port: int
    process: psutil.Process


@contextmanager
def serving(database: Path) -> Iterator[Running]:
    """`harmonies serve` as a user starts it, but with no rate limits."""
    options = ["--no-browser", "--no-rate-limit", "--port", "0", "--db", f"sqlite:///{database}"]
    with subprocess.Popen([sys.executable, "-m", "harmonies", "serve", *options], stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            yield Running(int(server.stdout.readline().rpartition(b":")[2]), psutil.Process(server.pid))
        finally:
            server.terminate()


class Connection(NamedTuple):
    """One kept-alive connection. A full client would use more of the shared processor than the server does."""

    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter

    async def request(self, method: str, path: str, body: object = None, key: str = "") -> Any:
        content = b"" if body is None else orjson.dumps(body)
        head = (
            f"{method} /api{path} HTTP/1.1\r\nHost: {LOOPBACK}\r\nAuthorization: Bearer {key}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
        )
        self.writer.write(head.encode() + content)
        answer = await self.reader.readuntil(b"\r\n\r\n")
        content = await self.reader.readexactly(int(answer.partition(b"content-length:")[2].split()[0]))
        if not answer.startswith(b"HTTP/1.1 20"):
            raise RuntimeError(f"{method} {path} was refused: {content.decode()}")
        return orjson.loads(content)


async def connect(port: int) -> Connection:
    return Connection(*await asyncio.open_connection(LOOPBACK, port))


def milliseconds(seconds: Sequence[float]) -> str:
    ordered = sorted(seconds)
    shares = {"median": 0.5, "p99": 0.99, "max": 1.0}
    return ", ".join(f"{name} {1000 * ordered[round(at * (len(ordered) - 1))]:.1f} ms" for name, at in shares.items())
