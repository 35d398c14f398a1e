"""Bad input ends every command in the same way: one line on standard error, and status 2."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from harmonies.engine.errors import FormatError
from harmonies.engine.text import printable
from harmonies.files import MAX_BYTES

_T = TypeVar("_T")


class BadInput(Exception):
    """Raise it from a command, with a sentence that names the place and the cause."""


def report(message: str) -> int:
    """Print the message and return the exit status."""
    print(f"harmonies: {printable(message)}", file=sys.stderr)
    return 2


def load(path: Path, read: Callable[[bytes], _T]) -> _T:
    """Read a file, or standard input for `-`, with one of the readers in `harmonies.files`."""
    enough = MAX_BYTES + 1  # to tell that a file is too large, however large it is
    try:
        if str(path) == "-":
            return read(sys.stdin.buffer.read(enough))
        with path.open("rb") as file:
            return read(file.read(enough))
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
        raise BadInput(f"{path}: can't be read: {cause}.") from None
    except FormatError as error:
        raise BadInput(f"{path}: {str(error).removeprefix('file: ')}") from None
