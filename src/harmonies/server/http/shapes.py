"""The shapes of the answers that only a server gives. The rest are in `harmonies.match.shapes`."""

from typing import Literal

from typing_extensions import TypedDict

from harmonies.server.http.reach import Reach


class Health(TypedDict):
    status: Literal["ok"]


class PushKey(TypedDict):
    key: str


class NoticesState(TypedDict):
    on: bool


class InfoLimits(TypedDict):
    name_length: int


class Info(TypedDict):
    """`share_url` is where other devices reach this server, if they can.

    Links should begin with `link_origin`, or else with the page's own address. `reach` says who can open such a link.
    """

    share_url: str | None
    link_origin: str | None
    reach: Reach
    limits: InfoLimits


class HeldGame(TypedDict):
    id: str
    keys: list[str]


class Keyring(TypedDict):
    games: list[HeldGame]


class KeyringLink(TypedDict):
    """Whoever has `secret` can play every seat on the keyring."""

    secret: str
