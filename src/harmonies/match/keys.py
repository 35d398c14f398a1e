"""Game ids and seat keys."""

import hashlib
import re
import secrets

_ID_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"
_ID_LENGTH = 14
_ID = re.compile(r"[0-9a-z]{1,32}")


def new_id() -> str:
    """Whoever has the id can watch and join, so it too is unguessable."""
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(_ID_LENGTH))


def could_be_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def new_key() -> str:
    return secrets.token_urlsafe(24)


def hash_key(key: str) -> str:
    """A key has 192 random bits, so a fast hash with no salt is enough."""
    return hashlib.sha256(key.encode("utf-8", "replace")).hexdigest()
