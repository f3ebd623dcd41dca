// The registry of the code that each game runs on worker threads.

import type { GameKind, GameWorker, Job, OnProgress } from "../engine/contract/worker.ts";
import * as decisions from "./craps/decisions/worker.ts";
import * as sessions from "./craps/simulation/worker.ts";
import * as lcr from "./lcr/simulation/worker.ts";

/** Imported statically, because a thread that is stopped during an `import()` leaks its open files. */
export const WORKERS: { [K in GameKind]: GameWorker<K> } = {
  "craps-decisions": decisions,
  "craps-sessions": sessions,
  lcr,
};

/** The work that all of a job's engines share, such as optimal play; undefined if it needs none. */
export function prepareJob<K extends GameKind>(job: Job<K>, onProgress: OnProgress = () => {}): Uint8Array | undefined {
  return job.needsPreparing ? WORKERS[job.kind].prepare?.(job.setup, onProgress) : undefined;
}
