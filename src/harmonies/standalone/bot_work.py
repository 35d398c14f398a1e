"""Slow calls run in another worker, so that taps are answered meanwhile."""

import asyncio
import json
import pickle
from base64 import b64decode, b64encode
from collections.abc import Callable
from typing import Any, Literal, TypeVar, cast

from harmonies.bots import make_bot
from harmonies.engine.errors import HarmoniesError
from harmonies.engine.game import Game
from harmonies.standalone.browser import Browser

T = TypeVar("T")


def _packed(value: object) -> str:
    return b64encode(pickle.dumps(value)).decode()


def _unpacked(text: str) -> Any:
    """Only for what another worker of this page has just packed."""
    return pickle.loads(b64decode(text))


def warm_up() -> None:
    """Load NumPy, the kernels and the network."""
    make_bot("normal", seed=0).plan_turn(Game.new(players=2, seed=0).view(0))


def work(task: str, report: Callable[[int], None]) -> str:
    """The other worker's side. A function that is given `progress` gets one that reports what it has done."""
    function, arguments, with_progress = _unpacked(task)
    try:
        return _packed(function(*arguments, *[lambda done, _: report(done)] * with_progress))
    except HarmoniesError as error:
        return _packed(error)


class BotWorker:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._running: dict[str, asyncio.Task[None]] = {}

    async def run(self, function: Callable[..., T], *arguments: object, job: str = "", progress: bool = False) -> T:
        result = _unpacked(await self._browser.run_task(_packed((function, arguments, progress)), job))
        if isinstance(result, HarmoniesError):
            raise result
        return cast(T, result)

    async def start(
        self, job: str, function: Callable[..., object], *arguments: object, progress: bool = False
    ) -> None:
        """Work something out and store it, unless that is under way or done."""

        async def run() -> None:
            try:
                result = await self.run(function, *arguments, job=job, progress=progress)
                await self._browser.save_result(job, json.dumps(result))
            finally:
                del self._running[job]

        if (await self.state(job))[0] == "none" and job not in self._running:
            self._running[job] = asyncio.create_task(run())

    async def forget(self, job: str) -> None:
        await self._browser.save_result(job, "null")

    async def state(self, job: str) -> tuple[Literal["none", "running", "done"], int, Any]:
        """A job's status, how much of it is done, and its result."""
        if job in self._running:
            return "running", await self._browser.progress(job), None
        result = json.loads(await self._browser.read("results", job) or "null")
        return "none" if result is None else "done", 0, result
