import type { Estimator, Statistic } from "../engine/contract/estimator.ts";
import type { GameKind, Job } from "../engine/contract/worker.ts";
import * as decisions from "./craps/decisions/estimator.ts";
import * as sessions from "./craps/simulation/estimator.ts";
import * as lcr from "./lcr/simulation/estimator.ts";

export const ESTIMATORS: Record<GameKind, Estimator> = {
  "craps-decisions": decisions,
  "craps-sessions": sessions,
  lcr,
};

export function statisticsOf({ kind, setup }: Job): Statistic[] {
  return ESTIMATORS[kind].statistics(setup);
}
