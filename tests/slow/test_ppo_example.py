"""The example that learns, for a moment. It needs the `training` extra."""

import json
import subprocess
import sys
from importlib.util import find_spec

from tests.cli.running import run
from tests.skips import missing
from tests.test_examples import EXAMPLES


def test_it_trains_and_its_policy_plays_whole_games(tmp_path, monkeypatch):
    if not find_spec("optax"):
        missing("JAX", "install the `training` extra")
    monkeypatch.chdir(tmp_path)
    subprocess.run([sys.executable, EXAMPLES / "ppo.py", "--minutes", "0", "--games", "8"], check=True, timeout=600)
    report = json.loads(run("arena", EXAMPLES / "ppo.py:Policy", "random", "--games", 2, "--workers", 1, "--json").out)
    assert (report["forfeits"], report["games"]) == ([], 2)
