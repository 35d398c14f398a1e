"""Text that people typed, made safe to print, store and send."""

import re

UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
"""Controls, line breaks, marks that reverse the writing direction, and lone surrogates, which can't be encoded."""


def printable(text: str) -> str:
    """The text on one line, with a replacement character for whatever is unprintable."""
    return UNPRINTABLE.sub("\ufffd", " ".join(text.split()))
