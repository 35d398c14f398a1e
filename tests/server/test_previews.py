"""What a messenger reads from a link."""

import asyncio
from html.parser import HTMLParser

import httpx
import pytest

from harmonies.server.http.app import create_app
from harmonies.server.runtime.services import Services
from harmonies.server.settings import Settings
from harmonies.server.store.urls import open_database
from tests.server.clients import OPEN

NAME = '"><script>&lt;</head>민아'


class Tags(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.names, self.graph = set(), {}
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        self.names.add(tag)
        self.graph[dict(attrs).get("property")] = dict(attrs).get("content")


@pytest.mark.parametrize("public_url", [None, "https://games.example.org"])
def test_an_invitation_names_its_host_as_text_and_has_a_picture(tmp_path, public_url):
    (tmp_path / "index.html").write_text("<head></head>", encoding="utf-8")
    database, _ = open_database(f"sqlite:///{tmp_path / 'games.db'}")
    transport = httpx.ASGITransport(create_app(Services(Settings(public_url=public_url), database, None), tmp_path))

    async def previews():
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost:9") as client:
            made = await client.post("/api/games", json={"seats": [{"kind": "human", "name": NAME}, OPEN]})
            path = f"/game/{made.json()['id']}"
            waiting = await client.get(path)
            await client.post(f"/api/games/{made.json()['id']}/join", json={"name": "Jun"})
            others = [await client.get(other) for other in (path, "/game/gone", "/")]
            return [Tags(page.text) for page in (waiting, *others)]

    waiting, playing, unknown, home = asyncio.run(previews())
    database.close()
    assert waiting.names == {"head", "meta"}
    assert waiting.graph["og:description"].endswith(f"{NAME} invites you to a game.")
    assert waiting.graph["og:image"] == f"{public_url or 'http://localhost:9'}/preview.png"
    assert playing.graph["og:description"] == f"{NAME} · Jun"
    assert unknown.graph == home.graph
