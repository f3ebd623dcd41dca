import type { Workshop } from "../game/simulator.ts";
import * as decisions from "./craps/decision/workshop.ts";
import * as sessions from "./craps/session/workshop.ts";
import * as lcr from "./lcr/workshop.ts";

/** By `Job.module`. All load with the thread: one that is stopped amid an `import()` leaks its open files. */
export const WORKSHOPS: Record<string, Workshop> = {
  "craps/decision/workshop": decisions,
  "craps/session/workshop": sessions,
  "lcr/workshop": lcr,
};
