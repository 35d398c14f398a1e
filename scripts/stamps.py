"""Stamps record what a step of the set-up was made from, so that it is repeated only when that changes."""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


class Stamp:
    def __init__(self, path: Path, files: Iterable[Path] = (), facts: Iterable[object] = ()) -> None:
        digest = hashlib.sha256(ascii(list(facts)).encode())
        for file in sorted(files):
            digest.update(ascii(file.relative_to(ROOT).as_posix()).encode() + file.read_bytes())
        self._path = path
        self._digest = digest.hexdigest().encode()

    @property
    def is_fresh(self) -> bool:
        return self._path.is_file() and self._path.read_bytes() == self._digest

    @contextmanager
    def renewing(self) -> Iterator[None]:
        """The stamp is away while the step runs, so an interrupted step is done again."""
        self._path.unlink(missing_ok=True)
        yield
        self._path.write_bytes(self._digest)
