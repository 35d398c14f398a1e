"""JSON answers, and the one shape that every refusal has."""

import json

import orjson
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.body_limit import MAX_BODY_SIZE_SCOPE_KEY
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from harmonies.engine.errors import HarmoniesError
from harmonies.match.errors import Refused
from harmonies.server.errors import ServerRefused
from harmonies.server.http.statuses import STATUSES

EXPECTED = (Refused, HarmoniesError, RequestValidationError, HTTPException, ClientDisconnect)
_UNCACHED = {"cache-control": "no-store"}


def answer(content: object, status: int = 200) -> Response:
    """Skips FastAPI's validation of answers, which would cost more than all the rest of an action."""
    return encoded_answer(orjson.dumps(content), status)


def encoded_answer(body: bytes, status: int = 200) -> Response:
    return Response(body, status, _UNCACHED, "application/json")


def refusal_answer(error: Refused | HarmoniesError) -> Response:
    status = STATUSES[error.code] if isinstance(error, Refused) else 422
    headers = dict(_UNCACHED)
    if status == 401:
        headers["www-authenticate"] = "Bearer"
    if status in (429, 503):
        headers["retry-after"] = str(error.params.get("seconds", 1))
    # A message may quote broken Unicode, which `json` can escape and orjson can't.
    body = json.dumps({"code": error.code, "message": error.message, "params": error.params})
    return Response(body, status, headers, "application/json")


def _malformed(error: RequestValidationError) -> Refused:
    first = error.errors()[0]
    if first["type"] == "json_invalid" or isinstance(first.get("input"), bytes):
        return ServerRefused("malformed_request", place="body", cause="must be JSON, sent as application/json")
    place = ".".join(str(part) for part in first["loc"][1:]) or "body"
    return ServerRefused("malformed_request", place=place[:100], cause=first["msg"].removeprefix("Value error, "))


def _as_refusal(request: Request, error: Exception) -> Refused | HarmoniesError:
    if isinstance(error, Refused | HarmoniesError):
        return error
    if isinstance(error, RequestValidationError):
        return _malformed(error)
    if isinstance(error, ClientDisconnect):
        return ServerRefused("too_slow")
    if not isinstance(error, HTTPException):
        return ServerRefused("internal_error")
    if error.status_code == 413:
        return ServerRefused("too_large", limit=request.scope[MAX_BODY_SIZE_SCOPE_KEY])
    if error.status_code == 400:
        return ServerRefused("malformed_request", place="body", cause="can't be read as JSON")
    return ServerRefused({405: "wrong_method", 408: "too_slow"}.get(error.status_code, "not_found"))


async def handle_error(request: Request, error: Exception) -> Response:
    return refusal_answer(_as_refusal(request, error))
