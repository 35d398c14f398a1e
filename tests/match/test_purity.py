"""The package runs wherever Python does: it needs no framework, database or compiler, and reads no clock."""

import re
import subprocess
import sys
from pathlib import Path

from harmonies import match

_IMPORT_ALL = """
import importlib, pkgutil, sys, harmonies.match as match
for module in pkgutil.walk_packages(match.__path__, "harmonies.match."):
    importlib.import_module(module.name)
print(*sys.modules)
"""


def test_it_loads_no_server_and_no_compiler():
    loaded = set(subprocess.check_output([sys.executable, "-c", _IMPORT_ALL], encoding="utf-8").split())
    assert "harmonies.match.views.games" in loaded
    unwanted = {"harmonies.server", "fastapi", "starlette", "pydantic", "sqlalchemy", "orjson", "numba", "numpy"}
    assert loaded & unwanted == set()


def test_it_is_handed_the_time():
    reads_clock = re.compile(r"^(?:import|from) time\b|\.(?:now|today|utcnow)\(", re.MULTILINE)
    sources = Path(match.__file__).parent.rglob("*.py")
    assert [path.name for path in sources if reads_clock.search(path.read_text(encoding="utf-8"))] == []
