import type { GameKind, GameWorker } from "../contract/worker.ts";
import * as decisions from "./craps/decision/worker.ts";
import * as sessions from "./craps/session/worker.ts";
import * as lcr from "./lcr/worker.ts";

/** All load with the thread: one that is stopped amid an `import()` leaks its open files. */
export const WORKERS: Record<GameKind, GameWorker> = {
  "craps-decisions": decisions,
  "craps-sessions": sessions,
  lcr,
};
