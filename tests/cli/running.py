"""Running the real command in a process of its own."""

import os
import subprocess
import sys
from typing import NamedTuple


class Result(NamedTuple):
    status: int
    out: str
    err: str


def run(*arguments, stdin=b"", encoding="utf-8", env=None, timeout=300):
    """`encoding` is the console's."""
    done = subprocess.run(
        [sys.executable, "-m", "harmonies", *map(str, arguments)],
        input=stdin,
        capture_output=True,
        env={**os.environ, "PYTHONIOENCODING": encoding, "COLUMNS": "100", **(env or {})},
        timeout=timeout,
        check=False,
    )
    return Result(
        done.returncode, *(data.decode(encoding).replace("\r\n", "\n") for data in (done.stdout, done.stderr))
    )


def assert_bad_input(result, *words):
    """Status 2, and one line on standard error that has these words."""
    assert (result.status, result.out, len(result.err.splitlines())) == (2, "", 1), result
    for word in words:
        assert word in result.err
