// A hook that starts and stops runs, and holds the latest progress, result and error.

import { useEffect, useRef, useState } from "preact/hooks";
import type { UrlState } from "../../app/url-state.ts";
import { ProgressMeter, type ProgressText } from "../../report/words/progress.ts";
import { announce } from "../base/focus.ts";
import { liveCharts } from "./result/figure.tsx";
import { LabRun } from "./run.ts";
import type { ShownResult } from "./work/presentation.ts";

export interface Answer {
  labRun: LabRun;
  shown: ShownResult;
}

interface State {
  /** The latest run. Until it has something to show, `answer` belongs to an earlier run. */
  labRun?: LabRun;
  answer?: Answer;
  busy?: boolean;
  progressText?: ProgressText;
  error?: unknown;
}

interface Controls {
  /** `arrival` means that the user navigated here: the old answer is cleared, and a stopped run is not resumed. */
  start(this: void, url: UrlState, arrival?: boolean): void;
  stop(this: void): void;
}

export function useRun(): State & Controls {
  const [state, setState] = useState<State>({});
  const now = useRef(state);
  const set = (next: State): void => {
    // A run's worker holds its result, so discard a run only when it is neither the latest nor shown.
    for (const labRun of [now.current.labRun, now.current.answer?.labRun]) {
      if (labRun !== next.labRun && labRun !== next.answer?.labRun) labRun?.discard();
    }
    now.current = next;
    setState(next);
  };
  useEffect(() => () => set({}), []);

  const start = (url: UrlState, arrival = false): void => {
    const [labRun, pace, { answer }] = [new LabRun(url, !arrival), new ProgressMeter(), now.current];
    const update = (change: State): void => {
      if (now.current.labRun === labRun) set({ ...now.current, ...change });
    };
    const ended = answer?.shown.ending ? answer : undefined;
    set({ labRun, busy: true, answer: arrival ? undefined : ended });
    labRun
      .run({
        onStatus: (status) => update({ progressText: pace.progressText(status) }),
        async onInterim(shown) {
          update({ answer: { labRun, shown } });
          await liveCharts().update();
        },
      })
      .then(
        (shown) => {
          update({ busy: false, ...(shown && { answer: { labRun, shown } }) });
          if (now.current.labRun === labRun) announce(shown?.ending?.said ?? "Stopped.");
        },
        // Drop the interim figures of a run that failed, since they do not describe the scenario.
        (error: unknown) =>
          update({ busy: false, error, ...(now.current.answer?.labRun === labRun && { answer: undefined }) }),
      );
  };
  return { ...state, start, stop: () => now.current.labRun?.stop() };
}
