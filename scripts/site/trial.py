"""Run by Pyodide on the finished zip files in /work, so that a missing module fails the build, not a game."""

import shutil
from importlib import import_module

for name in ("game", "numpy", "bots"):
    shutil.unpack_archive(f"/work/{name}.zip")
for name in ("files", "bots.advising", "bots.grading", "standalone.dispatcher"):
    import_module(f"harmonies.{name}")
import_module("harmonies.bots").warm_up()
