// A replay is played on a worker, which the page asks for one roll at a time.

import { useEffect, useRef, useState } from "preact/hooks";
import type { TableTerms } from "../../../../core/play/craps/table/terms.ts";
import type { Survey } from "../../../../core/play/craps/tape.ts";
import type { Frame, Seat } from "../../../../core/play/craps/watched.ts";
import { type Helper, startWorker } from "../../../base/workers.ts";
import type { WatchProps } from "../../contract.ts";
import type { CRAPS_ERRANDS } from "../errands.ts";

/** Few enough that a step asked for meanwhile has not long to wait. */
const ROLLS_AT_A_TIME = 5000;

interface Known {
  terms?: TableTerms;
  survey?: Survey;
  frame?: Frame;
  error?: unknown;
}

export function useReplay({ model, dice, prepared, step }: WatchProps): Known & {
  seatAt(this: void, step: number): Promise<Seat> | undefined;
} {
  const [known, setKnown] = useState<Known>({});
  const learn = (more: Known): void => setKnown((before) => ({ ...before, ...more }));
  const fail = (error: unknown): void => learn({ error });
  const worker = useRef<Helper<typeof CRAPS_ERRANDS> | undefined>(undefined);
  useEffect(() => {
    worker.current = startWorker<typeof CRAPS_ERRANDS>("craps");
    const { errands, died, stop } = worker.current;
    const walk = async (): Promise<void> => {
      learn({ terms: await errands.open(model, dice, prepared) });
      for (let done = false; !done; ) {
        const survey = await errands.walk(ROLLS_AT_A_TIME);
        learn({ survey });
        done = survey.done;
      }
    };
    walk().catch(fail);
    died.catch(fail);
    return stop;
  }, []);

  // A drag asks for more steps than can be shown, so only the latest is asked for once the one before has come.
  const { survey, frame } = known;
  const wanted = survey && (step <= survey.last || survey.done) ? Math.min(step, survey.last) : undefined;
  const isAsking = useRef(false);
  useEffect(() => {
    if (wanted === undefined || wanted === frame?.step || isAsking.current) return;
    isAsking.current = true;
    worker.current?.errands.frameAt(wanted).then((found) => {
      isAsking.current = false;
      learn({ frame: found });
    }, fail);
  }, [wanted, frame]);
  return { ...known, seatAt: (at) => worker.current?.errands.seatAt(at) };
}
