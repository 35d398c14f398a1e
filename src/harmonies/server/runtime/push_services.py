"""The addresses that notices may be posted to. A player names the address, so it must not be just any."""

import re
from collections.abc import Sequence

from harmonies.server.errors import ServerRefused, StartError

_BROWSERS_OWN = re.compile(
    r"fcm\.googleapis\.com|android\.googleapis\.com|jmt17\.google\.com"  # Chrome, Samsung, Opera, Whale; Chromium
    r"|[a-z0-9.-]+\.(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com)"  # Firefox, Safari, Edge
)
_HOST = r"(?P<name>[a-z0-9.-]+|\[[0-9a-f:]+\])(:(?P<port>[0-9]{1,5}))?"
# Stricter than any URL parser, so that none can read another host into it.
_ENDPOINT = re.compile(rf"(?P<scheme>https?)://{_HOST}(/[!-~]*)?")
_LOOPBACK = re.compile(r"localhost|127(\.[0-9]{1,3}){3}|\[::1\]")
_DEFAULT_PORTS = {"http": "80", "https": "443"}


class PushServices:
    def __init__(self, added_hosts: Sequence[str]) -> None:
        self._added = set()
        for host in added_hosts:
            if not (parts := re.fullmatch(_HOST, host.lower())):
                raise StartError(f"--push-host: give a name or an address, with or without a port, not '{host}'.")
            self._added.add((parts["name"], parts["port"]))

    def origin_of(self, endpoint: str) -> str:
        """The push service of this endpoint, or a refusal if notices may not go there."""
        if not (parts := _ENDPOINT.fullmatch(endpoint)):
            raise ServerRefused("bad_subscription")
        scheme, name = parts["scheme"], parts["name"]
        port = parts["port"] or _DEFAULT_PORTS[scheme]
        is_default = port == _DEFAULT_PORTS[scheme]
        host = name if is_default else f"{name}:{port}"
        if (name, port) in self._added or (is_default and (name, None) in self._added):
            is_allowed = scheme == "https" or _LOOPBACK.fullmatch(name) is not None
        else:
            is_allowed = scheme == "https" and _BROWSERS_OWN.fullmatch(host) is not None
        if not is_allowed:
            raise ServerRefused("unknown_push_service", host=host[:100])
        return f"{scheme}://{host}"
