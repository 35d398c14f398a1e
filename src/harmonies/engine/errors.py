"""What the engine raises. Every error has a stable `code` and `params`, so that a page can translate it."""

import re

# Control characters, overrides of the writing direction, and the halves of a pair, which can't be encoded.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Someone's text on one line, safe to print in a terminal, to store and to send."""
    return _UNPRINTABLE.sub("\ufffd", " ".join(text.split()))


class HarmoniesError(ValueError):
    def __init__(self, code: str, message: str, params: dict[str, str | int] | None = None) -> None:
        super().__init__(code, message, params)
        self.code = code
        self.message = message
        self.params = params or {}

    def __str__(self) -> str:
        return self.message


class IllegalAction(HarmoniesError):
    """The rules forbid this action now."""


class MalformedAction(IllegalAction):
    """The text is no action at all."""


class FormatError(HarmoniesError):
    """A board file, a record or a game's options can't be read. The message names the place and the cause."""
