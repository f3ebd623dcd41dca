// The page's one script also runs in its workers. Each part of the lab has errands that it sends there, by Comlink.

import { type Remote, transferHandlers, wrap } from "comlink";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { InputError, messageOf, RunError } from "../../lib/base/errors.ts";

const ownText = globalThis.document?.currentScript?.textContent ?? "";
let ownAddress: string | undefined;

interface Failure {
  message: string;
  faults?: readonly string[];
}

/** An error would lose its class, and a refusal its faults, on the way from a worker. */
export function keepFailuresWhole(): void {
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
  /** Each call gives a promise. One that is cut short by `stop` never settles. */
  calls: Remote<Calls>;
  /** Rejects if the worker dies. */
  died: Promise<never>;
  stop(this: void): void;
}

/** `name` is that of the errands in main.tsx. */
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

// A worker that stays, since what it has solved or played makes its next answer quick.

export type Ask<Calls> = <T>(question: (calls: Remote<Calls>) => Promise<T>) => Promise<T>;

/** The worker starts at the first question, is sent `open` before it, and stops with the component. */
export function useWorker<Calls>(game: string, open?: (calls: Remote<Calls>) => Promise<void>): Ask<Calls> {
  const started = useRef<{ client: WorkerClient<Calls>; opened?: Promise<void> } | undefined>(undefined);
  useEffect(() => () => started.current?.client.stop(), []);
  return useMemo(
    (): Ask<Calls> => (question) => {
      if (!started.current) {
        const client = startWorker<Calls>(game);
        started.current = { client, opened: open?.(client.calls) };
      }
      const { client, opened } = started.current;
      return Promise.race([Promise.resolve(opened).then(() => question(client.calls)), client.died]);
    },
    [],
  );
}

/**
 * The answer about `subject` or, until it comes, the one before. One question is out at a time, and a subject that
 * has passed by then is never asked about, so that slow answers do not pile up.
 */
export function useAnswer<T>(subject: unknown, ask: () => Promise<T>): CallResult<T> & { isStale: boolean } {
  const [answer, setAnswer] = useState<CallResult<T> & { about?: { subject: unknown } }>({});
  const isOut = useRef(false);
  const isStale = !answer.about || answer.about.subject !== subject;
  useEffect(() => {
    if (!isStale || isOut.current) return;
    isOut.current = true;
    const settle = (outcome: CallResult<T>): void => {
      isOut.current = false;
      setAnswer({ ...outcome, about: { subject } });
    };
    ask().then(
      (value) => settle({ value }),
      (error: unknown) => settle({ error }),
    );
  }, [subject, answer]);
  return { ...answer, isStale };
}

/** Neither, while the errand is under way. */
export interface CallResult<T> {
  value?: T;
  error?: unknown;
}

/** Runs an errand on a worker of its own whenever `key` changes, and stops the one before. Without a key there is none. */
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
