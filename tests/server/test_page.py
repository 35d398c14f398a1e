"""Serving the page's files."""

import asyncio
import gzip

import httpx
import pytest

from harmonies.server.http.app import create_app
from harmonies.server.http.page import STATIC
from harmonies.server.runtime.services import Services
from harmonies.server.settings import Settings
from harmonies.server.store.urls import open_database
from tests.server.clients import refusal

INDEX, SCRIPT = "<!doctype html>", "let a = 1;\n" * 200
PACKED = gzip.compress(SCRIPT.encode(), compresslevel=0)


@pytest.fixture
def get(tmp_path):
    static = tmp_path / "static"
    (static / "assets").mkdir(parents=True)
    (static / "index.html").write_text(INDEX, encoding="utf-8")
    (static / "assets" / "main-abc.js").write_bytes(SCRIPT.encode())
    (static / "assets" / "main-abc.js.gz").write_bytes(PACKED)
    (static / "sw.js").write_bytes(SCRIPT.encode())
    database, _ = open_database(f"sqlite:///{tmp_path / 'games.db'}")
    transport = httpx.ASGITransport(create_app(Services(Settings(), database, None), static))

    async def fetch(path, headers):
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
            return await client.get(path, headers=headers)

    yield lambda path, headers=None: asyncio.run(fetch(path, headers))
    database.close()


@pytest.mark.parametrize("path", ["/", "/game/abc", "/규칙", "/%00", "/" + "x" * 5000, "/%2e%2e/games.db"], ids=len)
def test_any_address_outside_the_api_is_the_page(get, path):
    response = get(path)
    assert (response.text, response.headers["cache-control"]) == (INDEX, "no-cache")
    assert "default-src 'self'" in response.headers["content-security-policy"]


def test_assets_are_sent_as_the_build_compressed_them_and_cached_for_good(get):
    response = get("/assets/main-abc.js")
    assert (response.text, response.headers["content-encoding"]) == (SCRIPT, "gzip")
    assert response.headers["content-type"].startswith("text/javascript")
    assert "immutable" in response.headers["cache-control"]
    assert (int(response.headers["content-length"]), response.headers["vary"]) == (len(PACKED), "Accept-Encoding")
    plain = get("/assets/main-abc.js", {"accept-encoding": "identity"})
    assert (plain.text, "content-encoding" in plain.headers) == (SCRIPT, False)


def test_a_file_whose_name_stays_is_checked_at_each_use(get):
    response = get("/sw.js")
    assert (response.text, response.headers["cache-control"]) == (SCRIPT, "no-cache")


def test_the_build_compresses_the_script():
    scripts = list(STATIC.glob("assets/*.js"))
    assert scripts
    for script in scripts:
        assert gzip.decompress(script.with_suffix(".js.gz").read_bytes()) == script.read_bytes()


@pytest.mark.parametrize("path", ["/assets/old.js", "/assets/%2e%2e/%2e%2e/games.db", "/api", "/api/nothing"])
def test_a_missing_asset_or_route_is_not_the_page(get, path):
    assert refusal(get(path)) == (404, "not_found")


def test_the_api_works_without_the_page(get, tmp_path):
    (tmp_path / "static").rename(tmp_path / "elsewhere")
    assert refusal(get("/")) == (503, "page_not_built")
    assert "GameView" in get("/api/openapi.json").json()["components"]["schemas"]
