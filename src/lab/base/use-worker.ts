// A worker that stays, since what it has solved or played makes its next answer quick.
import type { Remote } from "comlink";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Outcome } from "./use-call.ts";
import { type Helper, startWorker } from "./workers.ts";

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
