"""Starting a server process."""

import gc
import logging
import multiprocessing
import os
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import uvicorn

from harmonies.server.http import network
from harmonies.server.http.app import create_app
from harmonies.server.http.sockets import FrameProtocol
from harmonies.server.runtime.services import Services
from harmonies.server.settings import Settings
from harmonies.server.store.urls import open_database

_ANSWER_SECONDS, _EXIT_SECONDS = 2, 3.5
"""Once told to stop, the server has this long to answer the requests under way, and to be gone."""
_TICKS_PER_FULL_COLLECTION = 18_000


class Listening(NamedTuple):
    url: str
    """For a browser on this computer."""
    port: int
    share_urls: list[str]
    """For other devices, the likeliest first."""
    database: str


def _share_urls(settings: Settings, port: int) -> list[str]:
    if settings.public_url:
        return [settings.public_url]
    if network.is_loopback(settings.host):
        return []
    hosts = network.home_addresses() if network.is_everywhere(settings.host) else [settings.host]
    return [network.url_of(host, port) for host in hosts]


def _tune_interpreter() -> None:
    # A database thread needs the interpreter lock after each statement, and by default waits 5 ms for it.
    sys.setswitchinterval(0.0005)
    gc.freeze()  # The libraries' objects stay, so no collection need look at them.
    gc.disable()  # See `_Server.on_tick`.


def allow_sockets(sockets: int) -> None:
    """Raise the limit on open files, which is often 256 or 1,024. A page has an HTTP connection besides its socket."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * sockets if hard == resource.RLIM_INFINITY else min(hard, 2 * sockets)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _exit_at_once() -> None:
    """Something is stuck, such as a query to a frozen database. All that was answered is on disk already."""
    for worker in multiprocessing.active_children():
        worker.kill()
    os._exit(0)


class _Server(uvicorn.Server):
    async def on_tick(self, counter: int) -> bool:
        """Collect garbage by the clock, ten times a second. Python would wait for the number of objects to grow, which
        it hardly does once the caches are full, and would then pause every table for a long time."""
        gc.collect(1 if (counter + 1) % _TICKS_PER_FULL_COLLECTION else 2)
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        watchdog = threading.Timer(_EXIT_SECONDS, _exit_at_once)
        watchdog.daemon = True
        watchdog.start()
        await super().shutdown(sockets)


def run(settings: Settings, on_listening: Callable[[Listening], None]) -> None:
    """Serve until interrupted, or raise `StartError`."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    proxies = network.proxy_networks(settings.trusted_proxies)
    with network.listen(settings.host, settings.port) as listener:
        port = listener.getsockname()[1]
        database, name = open_database(settings.db)
        share_urls = _share_urls(settings, port)
        config = uvicorn.Config(
            create_app(Services(settings, database, next(iter(share_urls), None))),
            interface="asgi3",
            lifespan="on",
            log_config=None,
            access_log=False,
            server_header=False,
            forwarded_allow_ips=proxies,
            timeout_keep_alive=75,
            timeout_graceful_shutdown=_ANSWER_SECONDS,
            ws=FrameProtocol,
            ws_max_size=1024,
            ws_per_message_deflate=False,
        )
        _tune_interpreter()
        allow_sockets(settings.limits.sockets)
        host = "127.0.0.1" if network.is_everywhere(settings.host) else settings.host
        on_listening(Listening(network.url_of(host, port), port, share_urls, name))
        with suppress(KeyboardInterrupt):
            _Server(config).run([listener])
