// A replay is played on a worker, which the page asks for one roll at a time.

import { useEffect, useRef, useState } from "preact/hooks";
import type { WatchProps } from "../../../../lab/base/game-views.ts";
import { useAnswer, useHelper } from "../../../../lab/base/use-worker.ts";
import type { TableTerms } from "../../play/table/terms.ts";
import type { Survey } from "../../play/tape.ts";
import type { CRAPS_ERRANDS } from "../calls.ts";

/** Few enough that a step asked for meanwhile has not long to wait. */
const ROLLS_AT_A_TIME = 5000;

export type Shown = ReturnType<typeof CRAPS_ERRANDS.frameAt>;

interface Known {
  terms?: TableTerms;
  survey?: Survey;
  error?: unknown;
}

export function useReplay({ model, dice, prepared, step }: WatchProps): Known & { frame: Shown | undefined } {
  const [known, setKnown] = useState<Known>({});
  const learn = (more: Known): void => setKnown((before) => ({ ...before, ...more }));
  const ask = useHelper<typeof CRAPS_ERRANDS>("craps");
  useEffect(() => {
    const walk = async (): Promise<void> => {
      learn({ terms: await ask((errands) => errands.open(model, dice, prepared)) });
      for (let done = false; !done; ) {
        const survey = await ask((errands) => errands.walk(ROLLS_AT_A_TIME));
        learn({ survey });
        done = survey.done;
      }
    };
    walk().catch((error: unknown) => learn({ error }));
  }, []);

  // The last frame stays while the walk has yet to reach the step.
  const { survey } = known;
  const inReach = useRef<number | undefined>(undefined);
  if (survey && (step <= survey.last || survey.done)) inReach.current = Math.min(step, survey.last);
  const wanted = inReach.current;
  const frame = useAnswer(wanted, async () =>
    wanted === undefined ? undefined : ask<Shown>((errands) => errands.frameAt(wanted)),
  );
  return {
    ...known,
    frame: frame.value,
    error: known.error ?? frame.error,
  };
}
