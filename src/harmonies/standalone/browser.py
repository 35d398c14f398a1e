"""What the page lends to Python. web/site/src/browser.ts is the other side, and only text and numbers cross."""

from typing import Literal, Protocol


class Browser(Protocol):
    async def read(self, shelf: Literal["matches", "results"], key: str) -> str:
        """Stored JSON, or an empty text."""

    async def save_match(self, text: str, revision: int) -> Literal["saved", "outdated", "failed"]:
        """Store a match if the stored one is still at this revision, which is 0 for none."""

    async def save_result(self, key: str, text: str) -> None: ...

    async def run_task(self, task: str, job: str) -> str:
        """Have another worker call `bot_work.work`. A job, which is long, gets a worker of its own."""

    async def progress(self, job: str) -> int: ...
