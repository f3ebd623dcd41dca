import type { GameKind, GameWorker } from "../engine/contract/worker.ts";
import * as decisions from "./craps/decisions/worker.ts";
import * as sessions from "./craps/simulation/worker.ts";
import * as lcr from "./lcr/simulation/worker.ts";

/** All load with the thread: one that is stopped amid an `import()` leaks its open files. */
export const WORKERS: Record<GameKind, GameWorker> = {
  "craps-decisions": decisions,
  "craps-sessions": sessions,
  lcr,
};
