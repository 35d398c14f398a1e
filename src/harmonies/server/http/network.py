"""This computer's addresses and ports. Nothing here sends a packet."""

import errno
import ipaddress
import socket
import sys
from collections.abc import Sequence

import ifaddr

from harmonies.server.errors import StartError
from harmonies.server.settings import DEFAULT_PORT

_PORTS_TO_TRY = 20
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "hyper-v", "utun", "tun", "wg")
# Windows reports a port that it has reserved as forbidden.
_BUSY = (errno.EADDRINUSE, errno.EACCES)


def is_everywhere(host: str) -> bool:
    return host in ("0.0.0.0", "::", "")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def home_addresses() -> list[str]:
    """This computer's IPv4 addresses, with the likeliest to be on the home network first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        is_virtual = adapter.nice_name.lower().startswith(_VIRTUAL)
        for address in (ipaddress.IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not (address.is_loopback or address.is_link_local):
                ranked.append((is_virtual, not address.is_private, address.packed[0] != 192, str(address)))
    return [address for *_, address in sorted(ranked)]


def own_names() -> list[str]:
    name = socket.gethostname().lower()
    short = name.partition(".")[0]
    return [name, short, f"{short}.local", f"{short}.lan"]


def proxy_networks(proxies: Sequence[str]) -> list[str]:
    """The networks that `--trusted-proxy` means. A server that listens on `::` sees IPv4 peers as `::ffff:A.B.C.D`."""
    if "*" in proxies:
        return ["*"]
    networks = []
    for proxy in proxies:
        for text in ("127.0.0.1", "::1") if proxy.lower() == "localhost" else (proxy,):
            try:
                networks.append(str(found := ipaddress.ip_network(text, strict=False)))
            except ValueError:
                hint = "give an address, a network such as 10.0.0.0/8, or localhost"
                raise StartError(f"--trusted-proxy: '{proxy}' would match nothing; {hint}.") from None
            if found.version == 4:
                networks.append(f"::ffff:{found.network_address}/{96 + found.prefixlen}")
    return networks


def _refuse_overlap(host: str, port: int) -> None:
    """macOS and Windows let one program have a port on all addresses while another has it on one. Linux doesn't."""
    if sys.platform == "linux" or port == 0:
        return
    for other in ("0.0.0.0", "127.0.0.1") if is_everywhere(host) else ("0.0.0.0",):
        with socket.socket() as probe:
            if sys.platform != "win32":  # Connections that a stopped server left behind don't make the port busy.
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((other, port))


def _listen(host: str, port: int) -> socket.socket:
    _refuse_overlap(host, port)
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=host == "::")
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Connections inherit it.
    return listener


def listen(host: str, port: int | None) -> socket.socket:
    """With no port given, the first free one from the default up: a browser keeps its seats' keys by port."""
    ports = [*range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TO_TRY), 0] if port is None else [port]
    for candidate in ports:
        try:
            return _listen(host, candidate)
        except (OSError, TypeError) as error:
            code = getattr(error, "errno", None)
            if code not in _BUSY or candidate == ports[-1]:
                cause = "the port is in use; choose another with --port" if code == errno.EADDRINUSE else error
                raise StartError(f"Can't listen on {host}, port {candidate}: {cause}.") from error
    raise AssertionError("The last port either listens or raises.")
