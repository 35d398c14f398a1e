import { useRef, useState } from "react";
import { notify } from "./notice";

/** Run one request at a time for a button, so that a double tap can't double it. A failure becomes a notice. */
export function useTask(onError: (error: unknown) => void = notify) {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);

  async function run(task: () => Promise<unknown>) {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    try {
      await task();
    } catch (error) {
      onError(error);
    } finally {
      running.current = false;
      setBusy(false);
    }
  }
  return { busy, run };
}
