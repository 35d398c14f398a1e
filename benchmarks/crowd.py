"""Processor time an action, by the number of sockets at a table: `python -m benchmarks.crowd [--beside PYTHON]`.

`PYTHON` belongs to another installation, such as an earlier release. The two servers run side by side, and are loaded
in alternating rounds, so that whatever else the machine is doing affects both alike.
"""

import argparse
import asyncio
import gc
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from typing import NamedTuple

from benchmarks.serving import Running, new_database, serving
from benchmarks.tables import play, seat_tables
from harmonies.server.run import allow_sockets

_ROUNDS = 4


class Case(NamedTuple):
    sockets: int
    tables: int
    rate: int
    actions_per_table: int
    """In each round."""
    late: bool


CASES = (Case(2, 200, 200, 2, late=False), Case(20, 40, 100, 4, late=False), Case(150, 8, 25, 5, late=True))


async def measure(servers: Sequence[Running], case: Case) -> list[float]:
    """Each server's milliseconds an action."""
    steps, count = _ROUNDS * case.actions_per_table, case.tables * case.actions_per_table
    seated = [await seat_tables([server.port], case.tables, case.sockets, steps, case.late) for server in servers]
    spent = [0.0] * len(servers)
    for _ in range(_ROUNDS):
        for number, (server, tables) in enumerate(zip(servers, seated, strict=True)):
            before = server.cpu_seconds
            await play(tables, case.rate, count)
            spent[number] += server.cpu_seconds - before
    for tables in seated:
        for table in tables:
            table.leave()
    return [1000 * seconds / (_ROUNDS * count) for seconds in spent]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", metavar="PYTHON")
    pythons = [sys.executable, *filter(None, [parser.parse_args().beside])]
    allow_sockets(3000)
    gc.disable()
    with ExitStack() as stack:
        options = ("--no-rate-limit", "--no-warm-up")
        servers = [stack.enter_context(serving(stack.enter_context(new_database()), options, p)) for p in pythons]
        for case in CASES:
            own, *others = asyncio.run(measure(servers, case))
            beside = "".join(f", beside {other:.2f} ms: {own / other:.0%}" for other in others)
            print(f"{case.sockets} sockets a table, {case.rate} actions a second: {own:.2f} ms an action{beside}")


if __name__ == "__main__":
    main()
