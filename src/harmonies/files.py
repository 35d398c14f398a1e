"""Board files and records as bytes, saved by any editor. What they mean is the engine's business."""

import codecs
import json
import re
from contextlib import suppress
from typing import Any

from harmonies.engine import board_file
from harmonies.engine.board_file import BoardFile
from harmonies.engine.errors import FormatError
from harmonies.engine.fields import Pairs, problem
from harmonies.engine.game import Game

__all__ = ["MAX_BYTES", "BoardFile", "read_board", "read_record"]

MAX_BYTES = 1_000_000
_MAX_DEPTH = 32

# UTF-32 comes first, because its little-endian mark begins with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
# The closing quote is optional so that a string left open is passed over once, not once for each quote in it.
_STRING = r'"[^"\\]*(?:\\.[^"\\]*)*"?'
_STRING_OR_ODD_SPACE = re.compile(rf"({_STRING})|[^\S\n ]|[\u200b\ufeff\x1a]", re.DOTALL)
_STRING_OR_BRACKET = re.compile(rf"{_STRING}|([\[{{])|([\]}}])", re.DOTALL)


def read_board(data: bytes) -> BoardFile:
    """Read a board file, or raise `FormatError` with the place and the cause."""
    return board_file.read_board(_parse(data))


def read_record(data: bytes) -> Game:
    """Replay a record, or raise `FormatError` with the place and the cause."""
    return Game.from_record(_parse(data))


def _parse(data: bytes) -> Any:
    if len(data) > MAX_BYTES:
        raise problem("file_too_large", "file", "is over 1 MB, far more than any board file or record")
    text = _decode(data).replace("\r\n", "\n").replace("\r", "\n")
    text = _STRING_OR_ODD_SPACE.sub(lambda match: match[1] or " ", text)
    if not text.strip():
        raise problem("empty_file", "file", "is empty")
    _check_depth(text)
    try:
        return json.loads(text, object_pairs_hook=Pairs, parse_int=_number, strict=False)
    except json.JSONDecodeError as error:
        raise _syntax_error(error) from None


def _number(digits: str) -> int | float:
    """Python refuses to make an `int` of thousands of digits. As a float, it is refused later, with its place."""
    return int(digits) if len(digits) < 20 else float(digits)


def _encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return [encoding]
    if 0 in data[:2]:
        return [json.detect_encoding(data)]
    return ["utf-8", "cp949", "cp1252"]


def _decode(data: bytes) -> str:
    for encoding in _encodings(data):
        with suppress(UnicodeDecodeError):
            if "\0" not in (text := data.decode(encoding).rstrip("\0")):
                return text
    raise problem("not_text", "file", "is not text; save it as plain text in UTF-8")


def _check_depth(text: str) -> None:
    depth = 0
    for match in _STRING_OR_BRACKET.finditer(text):
        depth += bool(match[1]) - bool(match[2])
        if depth > _MAX_DEPTH:
            raise problem("too_deep", "file", f"is nested over {_MAX_DEPTH} levels deep")
        if depth < 0:
            return  # The parser stops here too, and names the place.


def _syntax_error(error: json.JSONDecodeError) -> FormatError:
    rest, before = error.doc[error.pos :].lstrip(), error.doc[: error.pos].rstrip()
    if not rest:
        cause = "the file ends too soon; a closing bracket or quote is missing"
    elif rest[0] in "'‘’“”":
        cause = 'use straight double quotes, as in "blue"'
    elif rest.startswith(("//", "/*", "#")):
        cause = "JSON has no comments"
    elif rest.startswith("```"):
        cause = "remove the ``` lines around it"
    elif (before.endswith(",") and rest[0] in "]}") or "trailing comma" in error.msg:
        cause = "remove the comma before the closing bracket"
    else:
        cause = error.msg[0].lower() + error.msg[1:].removesuffix(" at").removesuffix(" starting")
    place = f"line {error.lineno}, column {error.colno}"
    return problem("not_json", place, f"not valid JSON: {cause}", line=error.lineno, column=error.colno)
