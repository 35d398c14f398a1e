"""Players' names: any printable text, kept as it was typed."""

import re
import unicodedata

from harmonies.match.errors import Refused

# Controls, line breaks, halves of surrogate pairs, and the marks that would reverse the text around a name.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def checked_name(typed: str | None, limit: int) -> str:
    name = unicodedata.normalize("NFC", typed or "").strip()
    if len(name) > limit:
        raise Refused("name_too_long", limit=limit)
    if _UNPRINTABLE.search(name):
        raise Refused("name_unprintable")
    return name


def tidied_name(written: str, limit: int) -> str:
    """A name from a file, which is not worth refusing the file for."""
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub("", written)).strip()[:limit]
