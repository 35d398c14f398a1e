import { create } from "zustand";

const SHOWN_MS = 4500;

/** The one-line message on screen: text, or an error to be put into the reader's language. */
export const useNotice = create<{ notice: unknown; count: number }>(() => ({ notice: null, count: 0 }));

let timer: number | undefined;

export function dismissNotice() {
  clearTimeout(timer);
  useNotice.setState({ notice: null });
}

export function notify(notice: unknown) {
  clearTimeout(timer);
  useNotice.setState(({ count }) => ({ notice, count: count + 1 }));
  timer = window.setTimeout(dismissNotice, SHOWN_MS);
}
