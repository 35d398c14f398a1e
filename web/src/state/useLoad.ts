import { useEffect, useEffectEvent, useState } from "react";

export interface Loading<Value> {
  /** The latest value loaded; it stays while a newer one is on its way. */
  value?: Value;
  error?: unknown;
  /** Whether `value` belongs to the current key. */
  fresh: boolean;
  reload(): void;
}

/** Load something whenever `key` changes, and again after `again(value)` milliseconds if that gives a number. */
export function useLoad<Value>(
  key: string,
  load: () => Promise<Value>,
  again?: (value: Value) => number | false,
): Loading<Value> {
  const [attempt, setAttempt] = useState(0);
  const [result, setResult] = useState<{ key?: string; value?: Value; failed?: string; error?: unknown }>({});
  const run = useEffectEvent(load);
  const nextWait = useEffectEvent((value: Value) => again?.(value) ?? false);

  useEffect(() => {
    let current = true;
    let timer: number | undefined;
    let wait: number | false = false;
    async function fetchOnce() {
      try {
        const value = await run();
        if (current) setResult({ key, value });
        wait = nextWait(value);
      } catch (error) {
        if (current) setResult((old) => ({ ...old, failed: key, error }));
      }
      if (current && wait !== false) timer = window.setTimeout(fetchOnce, wait);
    }
    void fetchOnce();
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [key, attempt]);

  return {
    value: result.value,
    error: result.failed === key ? result.error : undefined,
    fresh: result.key === key,
    reload: () => setAttempt((count) => count + 1),
  };
}
