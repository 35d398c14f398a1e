"""Keeping other sites' pages away from a server that their visitor can reach."""

import ipaddress
from collections.abc import Mapping
from functools import lru_cache
from urllib.parse import urlsplit

from harmonies.server.errors import ServerRefused
from harmonies.server.http import network
from harmonies.server.settings import Settings


@lru_cache(maxsize=256)
def _name_in(host: str) -> str | None:
    """The name in a Host header, or `None` for an IP address, which no other site can pass off as its own."""
    name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return name.removesuffix(".")
    return None


class Origins:
    def __init__(self, settings: Settings) -> None:
        self._names = {"localhost", *(_name_in(name.lower()) for name in (settings.host, *settings.allowed_hosts))}
        if not network.is_loopback(settings.host):
            self._names.update(network.own_names())
        self._public = settings.public_url
        if self._public:
            self._names.add(urlsplit(self._public).hostname)

    def check(self, headers: Mapping[str, str]) -> None:
        # A site can point a name of its own at this computer, and is then of the same origin: Host shows that.
        host = headers.get("host", "").lower()
        name = _name_in(host)
        if name and name not in self._names:
            raise ServerRefused("unknown_host", host=name[:100])
        origin = headers.get("origin")
        if origin is not None:
            if origin.lower() not in (f"http://{host}", f"https://{host}", self._public):
                raise ServerRefused("foreign_origin")
        elif headers.get("sec-fetch-site") == "cross-site" and headers.get("sec-fetch-mode") != "navigate":
            raise ServerRefused("foreign_origin")
