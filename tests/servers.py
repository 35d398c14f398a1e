"""Real server processes on loopback, to start, kill and restart.

with Server(tmp_path, "--no-rate-limit") as server:
    httpx.get(f"{server.url}/api/health")
    server.restart()
"""

import json
import os
import re
import signal
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from functools import cache
from http.client import HTTPConnection
from importlib import import_module
from pathlib import Path

import psutil

PATIENCE = 120
_forking = threading.Lock()


def eventually(condition, what="the condition", seconds=PATIENCE):
    """Wait for a truthy result, and return it. The limit only turns a hang into a failure."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.02)
    return result


def is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def _fork_on_request():
    """Imports are most of a start, so on Linux servers are forked from one process that has done them."""
    from harmonies.cli import main

    for module in ("harmonies.cli.serve", "harmonies.server.run", "harmonies.server.store.postgres", "alembic.command"):
        with suppress(ImportError):
            import_module(module)

    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    for line in sys.stdin:
        arguments, log = json.loads(line)
        if pid := os.fork():
            print(pid, flush=True)
            continue
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        output = os.open(log, os.O_WRONLY | os.O_APPEND)
        for source, target in ((os.open(os.devnull, os.O_RDONLY), 0), (output, 1), (output, 2)):
            os.dup2(source, target)
        main(arguments)


@cache
def _forker():
    # As a command, not a module, so that the servers' workers don't import this file.
    command = [sys.executable, "-c", f"from {__name__} import _fork_on_request; _fork_on_request()"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen(command, cwd=Path(__file__).parents[1], encoding="utf-8", **pipes)


def _spawn(arguments, log, fork):
    if fork and sys.platform == "linux":
        with _forking:
            print(json.dumps([arguments, str(log)]), file=_forker().stdin, flush=True)
            return psutil.Process(int(_forker().stdout.readline()))
    with log.open("ab") as output:
        command = [sys.executable, "-X", "utf8", "-m", "harmonies", *arguments]
        return psutil.Popen(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output)


class Server:
    """`harmonies serve` with these options, on an SQLite file in `folder` unless `db` is a URL."""

    def __init__(self, folder, *options, db=None, warm_up=False, fork=True):
        self.db = db or f"sqlite:///{Path(folder) / 'games.db'}"
        self.port = 0
        self.process = None
        self._options = [*map(str, options), *([] if warm_up else ["--no-warm-up"])]
        self._fork = fork
        handle, name = tempfile.mkstemp(".log", "server-", folder)
        os.close(handle)
        self._log = Path(name)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        """All that the server has printed, over all its starts."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    @property
    def workers(self):
        """The processes that its bots and its coach think in."""
        with suppress(psutil.NoSuchProcess):
            return [child for child in self.process.children(True) if "--multiprocessing-fork" in child.cmdline()]
        return []

    def start(self):
        """Return once it serves: on a free port the first time, and on the same one after that."""
        before = len(self.output)
        arguments = ["serve", "--no-browser", "--port", str(self.port), "--db", self.db, *self._options]
        self.process = _spawn(arguments, self._log, self._fork)

        def announced():
            assert is_running(self.process), f"The server ended:\n{self.output}"
            return re.search(r"is at http://127\.0\.0\.1:(\d+)\s", self.output[before:])

        self.port = int(eventually(announced, "the server to listen")[1])
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        connection.request("GET", "/api/health")
        assert connection.getresponse().status == 200, self.output
        connection.close()
        return self

    def kill(self):
        """As `kill -9`."""
        self._end(psutil.Process.kill)

    def stop(self):
        """As a service manager asks it to."""
        self._end(psutil.Process.terminate)

    def restart(self):
        self.kill()
        return self.start()

    def _end(self, how):
        if self.process is not None:
            with suppress(psutil.NoSuchProcess):
                how(self.process)
                self.process.wait(PATIENCE)
            self.process = None
