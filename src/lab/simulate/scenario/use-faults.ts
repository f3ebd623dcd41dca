// A hook that validates the scenario on a worker whenever the typing pauses.

import { useEffect, useState } from "preact/hooks";
import type { UrlState } from "../../../app/url-state.ts";
import { messageOf } from "../../../lib/base/errors.ts";
import { startWorker } from "../../base/workers.ts";
import type { SimulateCalls } from "../calls.ts";

const TYPING_PAUSE_MS = 300;

export interface Checked {
  /** The text that has these faults. It lags a little behind what is typed. */
  text?: string;
  faults: readonly string[];
}

export function useFaults({ scenario, file, dice, exact, search }: UrlState): Checked {
  const [checked, setChecked] = useState<Checked>({ faults: [] });
  const hasLog = dice !== undefined;
  useEffect(() => {
    if (scenario === undefined) return setChecked({ faults: [] });
    let stopWorker = (): void => {};
    const timer = setTimeout(() => {
      const { calls, died, stop } = startWorker<SimulateCalls>("simulate");
      stopWorker = stop;
      void Promise.race([
        calls.faultsAt({ view: "simulate", scenario, file, exact, search, dice: hasLog ? "" : undefined }),
        died,
      ])
        .catch((error: unknown) => [messageOf(error)])
        .then((faults) => setChecked({ text: scenario, faults }))
        .finally(stop);
    }, TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      stopWorker();
    };
  }, [scenario, file, hasLog, exact, search]);
  return checked;
}
