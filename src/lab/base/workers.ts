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

export interface Helper<Errands> {
  /** Each call gives a promise. One that is cut short by `stop` never settles. */
  errands: Remote<Errands>;
  /** Rejects if the worker dies. */
  died: Promise<never>;
  stop(this: void): void;
}

/** `name` is that of the errands in main.tsx. */
export function startWorker<Errands>(name: string): Helper<Errands> {
  ownAddress ??= URL.createObjectURL(new Blob([ownText], { type: "text/javascript" }));
  const worker = new Worker(ownAddress, { name });
  const died = new Promise<never>((_, reject) => {
    worker.addEventListener("error", ({ message }) =>
      reject(new RunError(`a worker died (${message ?? "it could not start"})`)),
    );
  });
  died.catch(() => {});
  return { errands: wrap<Errands>(worker), died, stop: () => worker.terminate() };
}

// A worker that stays, since what it has solved or played makes its next answer quick.

export type Ask<Errands> = <T>(question: (errands: Remote<Errands>) => Promise<T>) => Promise<T>;

/** The worker starts at the first question, is sent `open` before it, and stops with the component. */
export function useHelper<Errands>(game: string, open?: (errands: Remote<Errands>) => Promise<void>): Ask<Errands> {
  const started = useRef<{ helper: Helper<Errands>; opened?: Promise<void> } | undefined>(undefined);
  useEffect(() => () => started.current?.helper.stop(), []);
  return useMemo(
    (): Ask<Errands> => (question) => {
      if (!started.current) {
        const helper = startWorker<Errands>(game);
        started.current = { helper, opened: open?.(helper.errands) };
      }
      const { helper, opened } = started.current;
      return Promise.race([Promise.resolve(opened).then(() => question(helper.errands)), helper.died]);
    },
    [],
  );
}

/**
 * The answer about `subject` or, until it comes, the one before. One question is out at a time, and a subject that
 * has passed by then is never asked about, so that slow answers do not pile up.
 */
export function useAnswer<T>(subject: unknown, ask: () => Promise<T>): Outcome<T> & { isStale: boolean } {
  const [answer, setAnswer] = useState<Outcome<T> & { about?: { subject: unknown } }>({});
  const isOut = useRef(false);
  const isStale = !answer.about || answer.about.subject !== subject;
  useEffect(() => {
    if (!isStale || isOut.current) return;
    isOut.current = true;
    const settle = (outcome: Outcome<T>): void => {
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
