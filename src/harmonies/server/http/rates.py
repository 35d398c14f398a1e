"""How much one address may ask of this process."""

import ipaddress
import math
import time
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from starlette.types import Scope

from harmonies.server.errors import ServerRefused
from harmonies.server.settings import Limits

_MOST_ADDRESSES = 50_000


@lru_cache(maxsize=1024)
def _household(host: str) -> str:
    """An IPv6 household has a whole /64 to pick addresses from."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


def address_of(scope: Scope) -> str:
    return _household(scope["client"][0]) if scope.get("client") else ""


class Rate:
    """A token bucket for each address: `count` at once, refilled over `seconds`."""

    def __init__(self, count: int, seconds: float, code: str, applies: bool) -> None:
        self._count = count
        self._per_second = count / seconds
        self._code = code
        self._applies = applies
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def spend(self, scope: Scope) -> None:
        if not self._applies:
            return
        address, now = address_of(scope), time.monotonic()
        tokens, then = self._buckets.pop(address, (self._count, now))
        tokens = min(self._count, tokens + (now - then) * self._per_second)
        self._buckets[address] = (tokens - 1 if tokens >= 1 else tokens, now)
        if len(self._buckets) > _MOST_ADDRESSES:
            self._buckets.popitem(last=False)
        if tokens < 1:
            raise ServerRefused(self._code, seconds=math.ceil((1 - tokens) / self._per_second))


class Rates:
    def __init__(self, limits: Limits) -> None:
        self.requests = Rate(limits.requests_per_minute, 60, "too_fast", limits.per_address)
        self.hints = Rate(limits.hints_per_minute, 60, "too_fast", limits.per_address)
        self.games = Rate(limits.games_per_hour, 3600, "too_many_games", limits.per_address)
        self._limits = limits
        self._sockets: Counter[str] = Counter()

    @contextmanager
    def socket(self, scope: Scope) -> Iterator[None]:
        address, limits = address_of(scope), self._limits
        is_greedy = limits.per_address and self._sockets[address] >= limits.sockets_per_address
        if is_greedy or self._sockets.total() >= limits.sockets:
            raise ServerRefused("too_many_sockets")
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]
