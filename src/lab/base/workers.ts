// Starts Web Workers, which run the page's own script, and has hooks for calling them through Comlink.

import { type Remote, transferHandlers, wrap } from "comlink";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { InputError, messageOf, RunError } from "../../lib/base/errors.ts";

const ownText = globalThis.document?.currentScript?.textContent ?? "";
let ownAddress: string | undefined;

interface Failure {
  message: string;
  faults?: readonly string[];
}

/** Makes an error from a worker keep its class, and an `InputError` its faults, which Comlink would drop. */
export function preserveWorkerErrors(): void {
  const thrown = transferHandlers.get("throw");
  if (!thrown) return;
  thrown.serialize = (wrapped) => {
    const { value } = wrapped as { value: unknown };
    return [{ message: messageOf(value), faults: value instanceof InputError ? value.faults : undefined }, []];
  };
  thrown.deserialize = (failure) => {
    const { message, faults } = failure as Failure;
    throw faults ? new InputError(...faults) : new RunError(message);
  };
}

export interface WorkerClient<Calls> {
  /** Each call returns a promise, which never settles if `stop` interrupts it. */
  calls: Remote<Calls>;
  /** Rejects if the worker dies. */
  died: Promise<never>;
  stop(this: void): void;
}

/** `name` selects the worker's set of calls from `CALLS` in main.tsx. */
export function startWorker<Calls>(name: string): WorkerClient<Calls> {
  ownAddress ??= URL.createObjectURL(new Blob([ownText], { type: "text/javascript" }));
  const worker = new Worker(ownAddress, { name });
  const died = new Promise<never>((_, reject) => {
    worker.addEventListener("error", ({ message }) =>
      reject(new RunError(`a worker died (${message ?? "it could not start"})`)),
    );
  });
  died.catch(() => {});
  return { calls: wrap<Calls>(worker), died, stop: () => worker.terminate() };
}

export type Ask<Calls> = <T>(question: (calls: Remote<Calls>) => Promise<T>) => Promise<T>;

/**
 * A long-lived worker, whose cached results make later calls quick. It starts at the first call, runs `open` before
 * that call, and stops when the component unmounts.
 */
export function useWorker<Calls>(name: string, open?: (calls: Remote<Calls>) => Promise<void>): Ask<Calls> {
  const started = useRef<{ client: WorkerClient<Calls>; opened?: Promise<void> } | undefined>(undefined);
  useEffect(() => () => started.current?.client.stop(), []);
  return useMemo(
    (): Ask<Calls> => (question) => {
      if (!started.current) {
        const client = startWorker<Calls>(name);
        started.current = { client, opened: open?.(client.calls) };
      }
      const { client, opened } = started.current;
      return Promise.race([Promise.resolve(opened).then(() => question(client.calls)), client.died]);
    },
    [],
  );
}

/**
 * The result of `ask` for `subject` or, until that arrives, the previous result. Only one call is pending at a time,
 * and subjects that come and go meanwhile are skipped, so that slow calls do not pile up.
 */
export function useAnswer<T>(subject: unknown, ask: () => Promise<T>): CallResult<T> & { isStale: boolean } {
  const [answer, setAnswer] = useState<CallResult<T> & { about?: { subject: unknown } }>({});
  const isPending = useRef(false);
  const isStale = !answer.about || answer.about.subject !== subject;
  useEffect(() => {
    if (!isStale || isPending.current) return;
    isPending.current = true;
    const settle = (outcome: CallResult<T>): void => {
      isPending.current = false;
      setAnswer({ ...outcome, about: { subject } });
    };
    ask().then(
      (value) => settle({ value }),
      (error: unknown) => settle({ error }),
    );
  }, [subject, answer]);
  return { ...answer, isStale };
}

/** Both fields are absent while the call is pending. */
export interface CallResult<T> {
  value?: T;
  error?: unknown;
}

/** Makes a call on a new worker whenever `key` changes, and stops the previous one. Without a key, does nothing. */
export function useCall<Calls, T>(
  name: string,
  key: string | undefined,
  ask: (calls: Remote<Calls>) => Promise<T>,
): CallResult<T> {
  const [outcome, setOutcome] = useState<CallResult<T> & { key?: string }>({});
  useEffect(() => {
    if (key === undefined) return undefined;
    const { calls, died, stop } = startWorker<Calls>(name);
    Promise.race([ask(calls), died])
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
