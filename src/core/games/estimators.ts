import type { Estimator, Statistic } from "../contract/estimator.ts";
import type { GameKind, Job } from "../contract/worker.ts";
import * as decisions from "./craps/decision/estimator.ts";
import * as sessions from "./craps/session/estimator.ts";
import * as lcr from "./lcr/estimator.ts";

export const ESTIMATORS: Record<GameKind, Estimator> = {
  "craps-decisions": decisions,
  "craps-sessions": sessions,
  lcr,
};

export function statisticsOf({ kind, setup }: Job): Statistic[] {
  return ESTIMATORS[kind].statistics(setup);
}
