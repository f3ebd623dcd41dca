// Who wins most and least, and whether the games can tell.

import { type Figures, type Known, valueOf } from "../../contract/figures.ts";
import { shareExceeds } from "../../stats/significance.ts";

const value = (row: Known): number => valueOf(row) ?? 0;

export interface Standings {
  best: Known;
  worst: Known;
  /** Those who cannot be told from the best, with the best. */
  leaders: Known[];
  /** Whether the worst can be told from the best. */
  spread: boolean;
  /** The best one's exact value, if games were played and the exact solution puts it alone in front. */
  exactLead: number | undefined;
}

export function standingsOf({ rows, confidence }: Figures, metric: string): Standings {
  const all = rows.filter((row) => row.metric === metric);
  // Where the truth is known it picks the two ends, so that an unlucky sample never names the wrong ones.
  const ranked = all.toSorted((a, b) => (b.exact ?? value(b)) - (a.exact ?? value(a)));
  const [best, worst] = [ranked[0], ranked[ranked.length - 1]];
  const beaten = (row: Known): boolean =>
    best.games === null
      ? value(best) - value(row) > 1e-9
      : shareExceeds(value(best), value(row), best.games, all.length, confidence);
  const alone = best.games !== null && (best.exact ?? 0) - (ranked[1].exact ?? 0) > 1e-9;
  return {
    best,
    worst,
    leaders: all.filter((row) => !beaten(row)),
    spread: beaten(worst),
    exactLead: alone ? (best.exact ?? undefined) : undefined,
  };
}
