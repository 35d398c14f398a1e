"""Which address a link to this server should hold, and who can open it."""

import ipaddress
from typing import Literal
from urllib.parse import urlsplit

Reach = Literal["computer", "network", "anyone"]

_HOME_SUFFIXES = (".local", ".lan", ".home", ".home.arpa", ".internal", ".localdomain")


def reach_of(url: str) -> Reach:
    """Judged by the address alone: whether a firewall lets people through can't be seen from here."""
    name = (urlsplit(url).hostname or "localhost").removesuffix(".")
    try:
        address = ipaddress.ip_address(name)
    except ValueError:
        if name == "localhost" or name.endswith(".localhost"):
            return "computer"
        return "network" if "." not in name or name.endswith(_HOME_SUFFIXES) else "anyone"
    if address.is_loopback or address.is_unspecified:
        return "computer"
    return "anyone" if address.is_global else "network"


def link_origin(host: str, public_url: str | None, share_url: str | None) -> tuple[str | None, Reach]:
    """For a page that was opened at `host`. `None` means that the page's own address is the best there is."""
    try:
        own = reach_of(f"//{host}")
    except ValueError:
        own = "computer"
    better = public_url or (share_url if own == "computer" else None)
    return better, reach_of(better) if better else own
