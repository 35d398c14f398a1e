"""The time from the command to its first answer, on a second start: `python -m benchmarks.start`."""

import statistics
import time
from urllib.request import ProxyHandler, build_opener

from benchmarks.serving import LOOPBACK, new_database, serving

STARTS = 9


def time_start(database: str) -> float:
    start = time.perf_counter()
    with (
        serving(database) as server,
        build_opener(ProxyHandler({})).open(f"http://{LOOPBACK}:{server.port}/api/health"),
    ):
        return time.perf_counter() - start


if __name__ == "__main__":
    with new_database() as db:
        _first, *later = [time_start(db) for _ in range(STARTS + 1)]
    print(f"{STARTS} starts: median {statistics.median(later):.2f} s, max {max(later):.2f} s")
