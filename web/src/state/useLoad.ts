import { useEffect, useEffectEvent, useState } from "react";
import { isTemporary } from "../transport";

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 15_000;

export interface Loading<Value> {
  /** The latest value loaded; it stays while a newer one is on its way. */
  value?: Value;
  error?: unknown;
  /** Whether `value` belongs to the current key. */
  fresh: boolean;
  reload(): void;
}

/**
 * Load something whenever `key` changes, and again after `again(value)` milliseconds if that gives a number. A load
 * that fails for a passing reason is tried again by itself, and at once when the network comes back.
 */
export function useLoad<Value>(
  key: string,
  load: () => Promise<Value>,
  again?: (value: Value) => number | false,
): Loading<Value> {
  const [attempt, setAttempt] = useState(0);
  const [result, setResult] = useState<{ key?: string; value?: Value; failed?: string; error?: unknown }>({});
  const run = useEffectEvent(load);
  const nextWait = useEffectEvent((value: Value) => again?.(value) ?? false);
  const reload = () => setAttempt((count) => count + 1);

  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    let timer: number | undefined;
    let failures = 0;
    async function fetchOnce() {
      let wait: number | false;
      try {
        const value = await run();
        if (signal.aborted) return;
        setResult({ key, value });
        failures = 0;
        wait = nextWait(value);
      } catch (error) {
        if (signal.aborted) return;
        setResult((old) => ({ ...old, failed: key, error }));
        if (!isTemporary(error)) return;
        const asked = Number(error.params.seconds ?? 0) * 1000;
        wait = Math.max(asked, Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures++));
        window.addEventListener("online", reload, { signal });
      }
      if (wait !== false) timer = window.setTimeout(fetchOnce, wait);
    }
    void fetchOnce();
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, [key, attempt]);

  return {
    value: result.value,
    error: result.failed === key ? result.error : undefined,
    fresh: result.key === key,
    reload,
  };
}
