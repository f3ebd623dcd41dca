// Checkpoints and shards of earlier releases hold fewer counts. This cuts their scenario down to the figures that they
// can give, so that later code can ignore releases. docs/outputs.md lists what is left out.

import { statisticsOf } from "../../games/estimators.ts";
import { GAMES } from "../../games/index.ts";
import { unique } from "../../lib/base/lists.ts";
import { MAIN_COLUMNS } from "../../lib/tally/products.ts";
import { sumOf, type Tally } from "../../lib/tally/tally.ts";
import { isSame } from "../contract/figures.ts";
import type { EarlierRelease, Model } from "../contract/game.ts";
import { type Seeded, variantsOf } from "./resolve.ts";

/** Which release wrote these format 1 tallies. Only release 1.1 has the sum "games counted in full". */
export function releaseOf(tallies: readonly Tally[]): EarlierRelease {
  return tallies.every((tally) => sumOf(tally, "games counted in full") === BigInt(tally.games)) ? "1.1" : "1.0";
}

/** Release 1.0 followed the convergence of one figure, and paired only the main columns. */
function withFewerSums(model: Model): Model {
  const { job, outline } = model;
  const converging = statisticsOf(job).find((own) => isSame(own, outline.converging))?.reads;
  const paired = job.paired?.filter((columns) => columns.every((column) => MAIN_COLUMNS.includes(column)));
  return { ...model, job: { ...job, converging, paired } };
}

/** What a checkpoint or a shard says of its tallies. */
export interface Counted {
  /** The metrics that they can give. Format 1 did not list them. */
  metrics?: string[];
  /** Set if some of the games were counted by a release of format 1: the earliest such release. */
  countedBy?: EarlierRelease;
}

const metricsOf = ({ job }: Model): string[] => statisticsOf(job).map(({ metric }) => metric);

export function metricsCounted(scenario: Seeded): string[] {
  return unique(variantsOf(scenario).flatMap(({ model }) => metricsOf(model)));
}

/** For the sum of two shards, which can give only what both can. */
export function countedByBoth(a: Counted, b: Counted): Counted {
  const metrics = a.metrics?.filter((metric) => b.metrics?.includes(metric) ?? true) ?? b.metrics;
  return { metrics, countedBy: a.countedBy === "1.0" ? a.countedBy : (b.countedBy ?? a.countedBy) };
}

export function forEarlierCounts(scenario: Seeded, { metrics, countedBy }: Counted): Seeded {
  const game = GAMES.find(({ name }) => name === scenario.settings.game);
  const cut = (model: Model): Model => {
    const ofRelease = (countedBy && game?.forEarlierCounts?.(model, countedBy)) ?? model;
    const own = countedBy === "1.0" ? withFewerSums(ofRelease) : ofRelease;
    const newer = metricsOf(own).filter((metric) => metrics && !metrics.includes(metric));
    return { ...own, job: { ...own.job, uncounted: [...(own.job.uncounted ?? []), ...newer] } };
  };
  const combinations = scenario.combinations.map((combination) => ({
    ...combination,
    variants: combination.variants.map((variant) => ({ ...variant, model: cut(variant.model) })),
  }));
  return { ...scenario, combinations };
}
