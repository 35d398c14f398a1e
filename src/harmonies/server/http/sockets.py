"""Uvicorn's WebSocket, with a shortcut for sending the same message to many readers.

ASGI would wake a task, encode the text and build a frame for each socket, which is most of what a crowd costs.
"""

from collections.abc import Callable

from starlette.types import Scope
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import State

_EXTENSION = "harmonies.frames"


def frame_of(text: bytes) -> bytes:
    """The same for every socket, since a server's frames are not masked and this server compresses none."""
    return Frame(Opcode.TEXT, text).serialize(mask=False)


def frame_writer(scope: Scope) -> Callable[[bytes], bool]:
    """A function that sends a frame on an accepted socket at once, or gives `False` if the reader is behind."""
    write: Callable[[bytes], bool] = scope["extensions"][_EXTENSION]["write"]
    return write


class FrameProtocol(WebSocketsSansIOProtocol):
    async def run_asgi(self) -> None:
        self.scope["extensions"][_EXTENSION] = {"write": self._write_frame}
        await super().run_asgi()

    def _write_frame(self, frame: bytes) -> bool:
        if not self.writable.is_set() or self.conn.state is not State.OPEN or self.transport.is_closing():
            return False
        self.transport.write(frame)
        return True
