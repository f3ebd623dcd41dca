import { useEffect, useRef, useState } from "preact/hooks";
import type { UrlState } from "../../app/url-state.ts";
import { Pace, type ProgressText } from "../../report/words/progress.ts";
import { announce } from "../base/focus.ts";
import { liveCharts } from "./result/figure.tsx";
import { LabRun } from "./run.ts";
import type { ShownResult } from "./work/presentation.ts";

export interface Answer {
  job: LabRun;
  shown: ShownResult;
}

interface State {
  /** The latest that was started. Until it has something to show, `answer` is an earlier one's. */
  job?: LabRun;
  answer?: Answer;
  busy?: boolean;
  progressText?: ProgressText;
  error?: unknown;
}

interface Controls {
  /** On `arrival` at a place, the earlier answer goes at once, and a run that was stopped stays so. */
  start(this: void, url: UrlState, arrival?: boolean): void;
  stop(this: void): void;
}

export function useRun(): State & Controls {
  const [state, setState] = useState<State>({});
  const now = useRef(state);
  const set = (next: State): void => {
    // A job's worker holds its result, so it lives for as long as that is shown.
    for (const job of [now.current.job, now.current.answer?.job]) {
      if (job !== next.job && job !== next.answer?.job) job?.discard();
    }
    now.current = next;
    setState(next);
  };
  useEffect(() => () => set({}), []);

  const start = (url: UrlState, arrival = false): void => {
    const [job, pace, { answer }] = [new LabRun(url, !arrival), new Pace(), now.current];
    const update = (change: State): void => {
      if (now.current.job === job) set({ ...now.current, ...change });
    };
    const ended = answer?.shown.ending ? answer : undefined;
    set({ job, busy: true, answer: arrival ? undefined : ended });
    job
      .run({
        onStatus: (status) => update({ progressText: pace.progressText(status) }),
        async onInterim(shown) {
          update({ answer: { job, shown } });
          await liveCharts().update();
        },
      })
      .then(
        (shown) => {
          update({ busy: false, ...(shown && { answer: { job, shown } }) });
          if (now.current.job === job) announce(shown?.ending?.said ?? "Stopped.");
        },
        // Figures from before a failure are not those of the scenario.
        (error: unknown) =>
          update({ busy: false, error, ...(now.current.answer?.job === job && { answer: undefined }) }),
      );
  };
  return { ...state, start, stop: () => now.current.job?.stop() };
}
