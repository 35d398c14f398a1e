import { useEffect, useEffectEvent } from "react";

/**
 * The letter or digit that a shortcut goes by, in lower case: the one printed on the key. A layout with no Latin
 * letters, such as Hangul, goes by the key's place instead, and so does the row of digits.
 */
export function shortcutOf({ key, code }: Pick<KeyboardEvent, "key" | "code">): string {
  if (/^[a-z\d]$/i.test(key)) return key.toLowerCase();
  const otherScript = key === "Process" || (/^[\p{L}\p{M}]$/u.test(key) && !/\p{Script=Latin}/u.test(key));
  const byPlace = otherScript ? /^(?:Key|Digit)(.)$/ : /^Digit(.)$/;
  return byPlace.exec(code)?.[1]?.toLowerCase() ?? "";
}

/** Listen to the keys that are meant for the screen: none while a dialog is open or a field has the focus. */
export function useKeyDown(listener: (event: KeyboardEvent) => void) {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const typing = event.target instanceof Element && event.target.closest("input, select, textarea");
    if (!typing && !document.querySelector("dialog[open]")) listener(event);
  });
  useEffect(() => {
    const stop = new AbortController();
    window.addEventListener("keydown", (event) => onKey(event), { signal: stop.signal });
    return () => stop.abort();
  }, []);
}
