"""Who can open a link."""

import pytest

from harmonies.server.http.reach import link_origin
from tests.server.clients import ok

HOME, PUBLIC = "http://192.168.0.7:8642", "https://club.example"


@pytest.mark.parametrize(
    ("opened_at", "public_url", "share_url", "expected"),
    [
        ("127.0.0.1:8642", None, None, (None, "computer")),
        ("[::1]:8642", None, None, (None, "computer")),
        ("[", None, None, (None, "computer")),
        ("localhost:8642", None, HOME, (HOME, "network")),
        ("0.0.0.0:8642", None, HOME, (HOME, "network")),
        ("192.168.0.7:8642", None, HOME, (None, "network")),
        ("den.local:8642", None, HOME, (None, "network")),
        ("den:8642", None, HOME, (None, "network")),
        ("100.101.102.103:8642", None, HOME, (None, "network")),
        ("tunnel.example", None, None, (None, "anyone")),
        ("localhost:8642", PUBLIC, PUBLIC, (PUBLIC, "anyone")),
        ("192.168.0.7:8642", PUBLIC, PUBLIC, (PUBLIC, "anyone")),
        ("localhost:8642", "https://den.lan", "https://den.lan", ("https://den.lan", "network")),
        ("localhost:8642", "https://localhost", "https://localhost", ("https://localhost", "computer")),
    ],
)
def test_a_link_holds_the_best_address_and_its_reach_is_that_of_the_address(opened_at, public_url, share_url, expected):
    assert link_origin(opened_at, public_url, share_url) == expected


def test_a_tunnel_connects_from_loopback_and_still_reaches_anyone(launch):
    api = launch("--allow-host", "tunnel.example")
    assert ok(api.get("/info"))["reach"] == "computer"
    assert ok(api.get("/info", headers={"host": "tunnel.example"}))["reach"] == "anyone"
