"""The standalone site on a plain file server, below a sub-path."""

import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

ROOT = Path(__file__).parents[3]
SUB_PATH = "games/our harmonies"


def build(root: Path) -> Path:
    subprocess.run([sys.executable, ROOT / "play.py", "site", SUB_PATH], cwd=root, check=True)
    return root / SUB_PATH


class _Handler(SimpleHTTPRequestHandler):
    server: "FileServer"

    def do_GET(self) -> None:
        self.server.asked.append(self.path)
        if self.server.refused is not None and self.server.refused in self.path:
            return self.send_error(503)
        return super().do_GET()

    def log_message(self, *_: object) -> None:
        pass


class FileServer(ThreadingHTTPServer):
    def __init__(self, root: Path) -> None:
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=str(root)))
        self.url = f"http://127.0.0.1:{self.server_port}/{SUB_PATH.replace(' ', '%20')}/"
        self.asked: list[str] = []
        self.refused: str | None = None
        """Paths that hold this fail. An empty text is in all of them."""
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def handle_error(self, *_: object) -> None:
        """A tab that is closed breaks off its downloads."""

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()
