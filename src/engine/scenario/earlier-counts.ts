// Checkpoints and shards of earlier releases hold fewer counts. This cuts their scenario down to the figures that they
// can give, so that later code can ignore releases. docs/outputs.md lists what is left out.

import { statisticsOf } from "../../games/estimators.ts";
import { GAMES } from "../../games/index.ts";
import { MAIN_COLUMNS } from "../../lib/tally/products.ts";
import { sumOf, type Tally } from "../../lib/tally/tally.ts";
import { isSame } from "../contract/figures.ts";
import type { EarlierRelease, Model } from "../contract/game.ts";
import type { Seeded } from "./resolve.ts";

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

export function forEarlierCounts(scenario: Seeded, release: EarlierRelease | undefined): Seeded {
  if (release === undefined) return scenario;
  const game = GAMES.find(({ name }) => name === scenario.settings.game);
  const cut = (model: Model): Model => {
    const own = game?.forEarlierCounts?.(model, release) ?? model;
    return release === "1.0" ? withFewerSums(own) : own;
  };
  const combinations = scenario.combinations.map((combination) => ({
    ...combination,
    variants: combination.variants.map((variant) => ({ ...variant, model: cut(variant.model) })),
  }));
  return { ...scenario, combinations };
}
