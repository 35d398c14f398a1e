"""Child processes to think in. Compiling and searching there can never stall the event loop."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")

_context = multiprocessing.get_context("spawn")
_progress: Any = None


def report_progress(done: int) -> None:
    """From inside a worker, set what its `Workers.progress` gives."""
    _progress.value = done


def _exit_with_server(lifeline: Any) -> None:
    with suppress(EOFError, OSError):
        lifeline.recv()
    os._exit(0)


def _start_worker(lifeline: Any, progress: Any, niceness: int) -> None:
    global _progress
    _progress = progress
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
    threading.Thread(target=_exit_with_server, args=(lifeline,), daemon=True).start()


class Workers:
    """Processes start when first needed, are replaced if they die, and end with the server, even if it is killed."""

    def __init__(self, count: int, niceness: int) -> None:
        self._count = count
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None
        self._lifeline, self._held_end = _context.Pipe(duplex=False)
        self._progress = _context.RawValue("i", 0)

    @property
    def progress(self) -> int:
        return int(self._progress.value)

    async def run(self, function: Callable[..., T], *arguments: Any) -> T:
        if self._pool is None:
            setup = (self._lifeline, self._progress, self._niceness)
            self._pool = ProcessPoolExecutor(self._count, _context, _start_worker, setup)
        pool = self._pool
        self._progress.value = 0
        try:
            return await asyncio.wrap_future(pool.submit(function, *arguments))
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
            raise

    def close(self) -> None:
        self._held_end.close()
        if self._pool:
            self._pool.shutdown()
        self._lifeline.close()
