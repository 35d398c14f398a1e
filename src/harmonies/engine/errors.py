"""What the engine raises. Every error has a stable `code` and `params`, so that a page can translate it."""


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
