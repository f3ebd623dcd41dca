import type { Remote } from "comlink";
import { useEffect, useState } from "preact/hooks";
import { startWorker } from "./workers.ts";

/** Neither, while the errand is under way. */
export interface Outcome<T> {
  value?: T;
  error?: unknown;
}

/** Runs an errand on a worker of its own whenever `key` changes, and stops the one before. Without a key there is none. */
export function useErrand<Errands, T>(
  name: string,
  key: string | undefined,
  ask: (errands: Remote<Errands>) => Promise<T>,
): Outcome<T> {
  const [outcome, setOutcome] = useState<Outcome<T> & { key?: string }>({});
  useEffect(() => {
    if (key === undefined) return undefined;
    const { errands, died, stop } = startWorker<Errands>(name);
    Promise.race([ask(errands), died])
      .then(
        (value) => setOutcome({ key, value }),
        (error: unknown) => setOutcome({ key, error }),
      )
      .finally(stop)
      .catch(() => {});
    return stop;
  }, [name, key]);
  return outcome.key === key ? outcome : {};
}
