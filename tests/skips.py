"""Skips that say what was skipped and how to get it."""

import os
from typing import NoReturn

import pytest


def missing(what: str, how_to_get_it: str) -> NoReturn:
    """Skip the running test for want of a program. CI installs everything, so there a want is a failure."""
    message = f"Missing {what}. To get it: {how_to_get_it}"
    if os.environ.get("CI", "").lower() not in ("", "0", "false"):
        pytest.fail(message, pytrace=False)
    pytest.skip(message, allow_module_level=True)
