import type { GameListener } from "./transport";

const HEARTBEAT_MS = 5000;
const LONGEST_WAIT_MS = 4000;

/** Follow a game over a WebSocket that reconnects by itself. Returns the function that stops it. */
export function followOverSocket(id: string, keys: string[], listener: GameListener): () => void {
  let socket: WebSocket | undefined;
  let heard = true;
  let failures = 0;
  let retry: number | undefined;

  function drop() {
    clearTimeout(retry);
    if (!socket) return;
    socket.onclose = socket.onmessage = null;
    socket.close();
    socket = undefined;
  }

  function lose() {
    drop();
    listener.onLost();
    const wait = Math.min(LONGEST_WAIT_MS, 250 * 2 ** failures++);
    retry = window.setTimeout(connect, wait * (0.5 + Math.random() / 2));
  }

  /** The server sends a turn notice only if no page of that seat is being looked at. A new socket counts as looked at. */
  function sayIfHidden() {
    if (document.hidden && socket?.readyState === WebSocket.OPEN) socket.send("hidden");
  }

  function connect() {
    drop();
    heard = true;
    // Keys travel as subprotocols, since addresses get logged.
    const address = `${location.origin.replace(/^http/, "ws")}/api/games/${id}/live`;
    socket = new WebSocket(address, ["harmonies", ...keys.map((key) => `key.${key}`)]);
    socket.onopen = sayIfHidden;
    socket.onclose = lose;
    socket.onmessage = (event) => {
      heard = true;
      failures = 0;
      const message = JSON.parse(event.data);
      if (!message.pong) listener.onView(message);
    };
  }

  function beat() {
    if (!socket) return;
    if (!heard) return lose();
    heard = false;
    if (socket.readyState === WebSocket.OPEN) socket.send("ping");
  }

  const stop = new AbortController();
  const { signal } = stop;
  // A phone that slept may hold a socket that only looks open.
  const wake = () => (document.hidden ? sayIfHidden() : connect());
  document.addEventListener("visibilitychange", wake, { signal });
  window.addEventListener("pageshow", (event) => event.persisted && wake(), { signal });
  window.addEventListener("online", connect, { signal });
  window.addEventListener("offline", lose, { signal });
  const heartbeat = setInterval(beat, HEARTBEAT_MS);
  connect();

  return () => {
    stop.abort();
    clearInterval(heartbeat);
    drop();
  };
}
