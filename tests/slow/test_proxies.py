"""The server between Debian's Caddy and PgBouncer, on loopback."""

import asyncio
import re
import shlex
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from sqlalchemy import text
from websockets.sync.client import connect

from harmonies.server.store.urls import open_database
from tests.server.clients import BOT, HUMAN, Api, ok, pushed, pushed_until
from tests.server.postgres import Cluster
from tests.servers import PATIENCE, Server, eventually
from tests.skips import missing

DEPLOY = Path(__file__).parents[2] / "deploy"
NAME = "games.example.org"
# Certificates come from Caddy's own authority, which no one but the test is told to trust.
ON_LOOPBACK_ONLY = """{
	admin off
	local_certs
	skip_install_trust
	auto_https disable_redirects
	ocsp_stapling off
	default_bind 127.0.0.1
	servers {
		protocols h1 h2
	}
}
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def running(program, *arguments, is_ready, **options):
    path = shutil.which(program) or shutil.which(program, path="/usr/sbin")
    with subprocess.Popen(
        [path or missing(program, f"sudo apt-get install {program}"), *arguments], **options
    ) as process:
        try:
            eventually(lambda: process.poll() is not None or is_ready(), f"{program} to start")
            assert process.poll() is None
            yield
        finally:
            process.kill()


def service_options(port):
    """Those of the service file, but for the ports."""
    command = re.search(r"^ExecStart=.* serve (.*)", (DEPLOY / "harmonies.service").read_text(encoding="utf-8"), re.M)
    return shlex.split(command[1].replace("--port 8642", "").replace(NAME, f"{NAME}:{port}"))


def test_a_whole_game_behind_caddy_with_tls(tmp_path):
    port, root = free_port(), tmp_path / "caddy/pki/authorities/local/root.crt"
    origin = f"https://{NAME}:{port}"

    def secured():
        trust = ssl.create_default_context(cafile=root)
        return trust.wrap_socket(socket.create_connection(("127.0.0.1", port)), server_hostname=NAME)

    def is_ready():
        with suppress(OSError), secured():
            return True

    def name_the_site(request):
        request.extensions["sni_hostname"] = NAME

    with Server(tmp_path, *service_options(port)) as server:
        site = (DEPLOY / "Caddyfile").read_text(encoding="utf-8")
        site = site.replace(NAME, f"{NAME}:{port}").replace(":8642", f":{server.port}")
        (tmp_path / "Caddyfile").write_text(ON_LOOPBACK_ONLY + site, encoding="utf-8")
        home = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(tmp_path))
        with running("caddy", "run", is_ready=is_ready, cwd=tmp_path, env=home):
            headers = {"host": f"{NAME}:{port}", "origin": origin}
            client = {"verify": ssl.create_default_context(cafile=root), "event_hooks": {"request": [name_the_site]}}
            with Api(server, base_url=f"https://127.0.0.1:{port}/api", headers=headers, **client) as api:
                info, party = ok(api.get("/info")), api.new(HUMAN, BOT)
                assert (info["link_origin"], info["reach"]) == (origin, "anyone")
                assert origin in api.get(f"https://127.0.0.1:{port}/game/{party.id}").text  # In its preview.
                kept = api.post("/keyring", json={"games": [{"id": party.id, "keys": party.keys[:1]}]})
                assert "Secure" in kept.headers["set-cookie"]
                with connect(
                    f"wss://{NAME}:{port}/api/games/{party.id}/live",
                    sock=socket.create_connection(("127.0.0.1", port)),
                    ssl=client["verify"],
                    origin=origin,
                    subprotocols=["harmonies", f"key.{party.keys[0]}"],
                    max_queue=None,
                    open_timeout=PATIENCE,
                ) as live:
                    assert pushed(live)["yours"] == [0]
                    last = party.finish()
                    assert pushed_until(live, lambda view: view["is_over"])["scores"] == last["scores"]
    assert "Traceback" not in server.output


@pytest.fixture
def pooled(tmp_path):
    """The URL of an empty database, through PgBouncer with its default settings."""
    cluster, port = Cluster(), free_port()
    cluster.start()
    database_port, name = re.fullmatch(r".*:(\d+)/(\w+)", cluster.new_database()).groups()
    (cluster.folder / "users.txt").write_text('"test" ""\n', encoding="utf-8")
    (cluster.folder / "pgbouncer.ini").write_text(
        f"[databases]\n{name} = host=127.0.0.1 port={database_port}\n[pgbouncer]\nlisten_addr = 127.0.0.1\n"
        f"listen_port = {port}\nunix_socket_dir =\nauth_type = trust\nauth_file = users.txt\n",
        encoding="utf-8",
    )

    def is_ready():
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    try:
        with running("pgbouncer", "-q", "pgbouncer.ini", is_ready=is_ready, cwd=cluster.folder, user=cluster.user):
            yield f"postgresql://test@127.0.0.1:{port}/{name}"
    finally:
        cluster.remove()


def test_two_processes_play_through_pgbouncer_with_the_timeouts_in_force(pooled, tmp_path):
    with Server(tmp_path, db=pooled) as first, Server(tmp_path, db=pooled) as second, Api(first) as api:
        party = api.new(HUMAN, BOT)
        with Api(second) as other, party.through(other).socket() as live:
            party.play_turn()
            pushed_until(live, lambda view: view["round"] == 2)
    database, _ = open_database(pooled)
    for setting in ("statement_timeout", "idle_in_transaction_session_timeout"):
        show = text(f"SHOW {setting}")
        assert asyncio.run(database.read(lambda connection, show=show: connection.scalar(show))) == "10s"
    database.close()
