"""Running a slow step of the set-up behind one line that shows it is alive."""

import shutil
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from scripts.stamps import ROOT


def last_lines(log: Path, count: int) -> list[str]:
    lines = log.read_text(encoding="utf-8", errors="replace").splitlines()
    return [line for line in lines if line.strip()][-count:]


def run_step(title: str, command: Sequence[str | Path], log: Path) -> bool:
    """Run the command with its output in the log, and say whether it succeeded."""
    live, start = sys.stderr.isatty(), time.monotonic()
    width = shutil.get_terminal_size().columns - 1

    def show(state: str, end: str) -> None:
        line = f"{title}: {time.monotonic() - start:.0f} s, {state}"[:width]
        print(f"\r{line:{width}}" if live else line, end=end if live else "\n", file=sys.stderr, flush=True)

    show("starting", "")
    with (
        log.open("wb") as output,
        subprocess.Popen(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=output, stderr=output) as process,
    ):
        while process.returncode is None:
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.5 if live else 10)
            if process.returncode is None:
                show("".join(filter(str.isprintable, "".join(last_lines(log, 1)))).strip() or "working", "")
    show("failed" if process.returncode else "done", "\n")
    return not process.returncode
