"""The shapes of the answers that only a server gives. The rest are in `harmonies.match.shapes`."""

from typing import Literal

from typing_extensions import TypedDict


class Health(TypedDict):
    status: Literal["ok"]


class InfoLimits(TypedDict):
    name_length: int


class Info(TypedDict):
    """`share_url` is where other devices reach this server, if they can."""

    share_url: str | None
    limits: InfoLimits


class HeldGame(TypedDict):
    id: str
    keys: list[str]


class Keyring(TypedDict):
    games: list[HeldGame]


class KeyringLink(TypedDict):
    """Whoever has `secret` can play every seat on the keyring."""

    secret: str
