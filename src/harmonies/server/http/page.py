"""Serving the built page."""

import mimetypes
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from harmonies.server.errors import ServerRefused

STATIC = Path(__file__).parents[1] / "static"

# Windows takes these from its registry, where other programs may have set them wrong.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".woff2": "font/woff2"}


class _Files(StaticFiles):
    async def check_config(self) -> None:
        """The API works without the page, so a missing folder is no fault."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        is_asset = scope["path"].startswith("/assets/")
        try:
            response = await super().get_response(path, scope)
        except (HTTPException, ValueError, OSError) as error:
            if is_asset or getattr(error, "status_code", None) == 405:
                raise ServerRefused("not_found") from error
            response = await self._index(scope)
        # An asset's name holds a hash of its content.
        response.headers["cache-control"] = "public, max-age=31536000, immutable" if is_asset else "no-cache"
        return response

    async def _index(self, scope: Scope) -> Response:
        """Each screen has an address of its own, and the page reads it."""
        try:
            return await super().get_response("index.html", scope)
        except HTTPException as error:
            raise ServerRefused("page_not_built") from error


def page_app(folder: Path, not_found: ASGIApp) -> ASGIApp:
    """The app for whatever no route matches."""
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    files = _Files(directory=folder, check_dir=False)
    compressed = GZipMiddleware(files, compresslevel=6)

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or f"{scope['path']}/".startswith("/api/"):
            await not_found(scope, receive, send)
        else:
            await (files if scope["path"].endswith(".woff2") else compressed)(scope, receive, send)

    return app
