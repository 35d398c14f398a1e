const SAME_TAP_MS = 400;
const SAME_PLACE_PX = 24;

/** Controls that are meant to be pressed quickly many times, such as undo, say so with `data-repeats`. */
const repeating = (event: Event) => (event.target instanceof Element ? event.target.closest("[data-repeats]") : null);

function swallow(event: Event) {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Make a double tap, or a held Enter, count once everywhere on the page. Otherwise its second half would press whatever
 * the first had put under the finger. Returns the function that stops.
 */
export function ignoreDoubleTaps(): () => void {
  /** The kind of pointer that is down, until its click comes. Keys and labels make clicks without one. */
  let pointer: string | undefined;
  let last: { time: number; x: number; y: number; control: Element | null } | undefined;

  function onClick(event: MouseEvent) {
    const kind = pointer;
    pointer = undefined;
    if (kind === undefined || event.detail === 0) return;
    const tap = { time: event.timeStamp, x: event.clientX, y: event.clientY, control: repeating(event) };
    // The system counts a mouse's clicks. Not every phone counts taps.
    const second =
      last &&
      tap.time - last.time < SAME_TAP_MS &&
      (kind === "mouse" ? event.detail > 1 : Math.hypot(tap.x - last.x, tap.y - last.y) < SAME_PLACE_PX);
    if (second && !(tap.control && tap.control === last?.control)) swallow(event);
    else last = tap;
  }

  function onKey(event: KeyboardEvent) {
    const onButton = event.target instanceof Element && event.target.matches("button, a, [role=button]");
    if (event.repeat && ["Enter", " "].includes(event.key) && onButton && !repeating(event)) swallow(event);
  }

  const stop = new AbortController();
  const options = { capture: true, signal: stop.signal };
  window.addEventListener("pointerdown", (event) => (pointer = event.pointerType), options);
  window.addEventListener("click", onClick, options);
  window.addEventListener("keydown", onKey, options);
  return () => stop.abort();
}
