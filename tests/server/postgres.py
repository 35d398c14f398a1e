"""A PostgreSQL cluster of the tests' own, on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path

from tests.skips import missing

_PLACES = ("usr/lib/postgresql/*/bin", "opt/homebrew/opt/postgresql*/bin", "Program Files/PostgreSQL/*/bin")


def _programs():
    root = Path(Path.cwd().anchor)
    for folder in [None, *(path for place in _PLACES for path in sorted(root.glob(place), reverse=True))]:
        if initdb := shutil.which("initdb", path=folder):
            return Path(initdb).resolve().parent
    return missing("PostgreSQL", "install it, as with 'sudo apt-get install postgresql' or 'brew install postgresql'")


class Cluster:
    def __init__(self):
        self._programs = _programs()
        self._numbers = count()
        self.folder = Path(tempfile.mkdtemp(prefix="harmonies-postgres-"))
        self.user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None  # It won't run as root.
        if self.user:
            shutil.chown(self.folder, self.user)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self._port = probe.getsockname()[1]
        self.run("initdb", "-D", "data", "-U", "test", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        with (self.folder / "data" / "postgresql.conf").open("a", encoding="utf-8") as settings:
            settings.write(f"listen_addresses = '127.0.0.1'\nport = {self._port}\nunix_socket_directories = ''\n")

    def run(self, program, *arguments):
        """Run one of PostgreSQL's programs, in the cluster's folder."""
        with tempfile.TemporaryFile() as output:  # Not a pipe, which the started server would hold open.
            command = [self._programs / program, *arguments]
            done = subprocess.run(command, cwd=self.folder, user=self.user, stdout=output, stderr=output, check=False)
            output.seek(0)
            assert done.returncode == 0, output.read().decode(errors="replace")

    def start(self):
        self.run("pg_ctl", "-D", "data", "-l", "log", "-w", "start")

    def stop(self):
        """With no warning to its clients, as in a crash."""
        self.run("pg_ctl", "-D", "data", "-m", "immediate", "-w", "stop")

    def remove(self):
        self.stop()
        shutil.rmtree(self.folder)

    def new_database(self):
        name, address = f"games{next(self._numbers)}", f"postgresql://test@127.0.0.1:{self._port}"
        self.run("psql", "-X", "-d", f"{address}/postgres", "-c", f"CREATE DATABASE {name}")
        return f"{address}/{name}"
