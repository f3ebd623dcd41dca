// The registry of each game's estimator, which turns tallies into figures.

import type { Estimator, Statistic } from "../engine/contract/estimator.ts";
import { statisticOf } from "../engine/contract/measures.ts";
import type { GameKind, Job } from "../engine/contract/worker.ts";
import * as decisions from "./craps/decisions/estimator.ts";
import * as sessions from "./craps/simulation/estimator.ts";
import * as lcr from "./lcr/simulation/estimator.ts";

export const ESTIMATORS: { [K in GameKind]: Estimator<K> } = {
  "craps-decisions": decisions,
  "craps-sessions": sessions,
  lcr,
};

export function statisticsOf<K extends GameKind>({ kind, setup, measures = [], uncounted = [] }: Job<K>): Statistic[] {
  return [...ESTIMATORS[kind].statistics(setup), ...measures.map(statisticOf)].filter(
    ({ metric }) => !uncounted.includes(metric),
  );
}
