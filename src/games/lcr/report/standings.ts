// Who wins most and least, and whether the games can tell.

import { type Figures, type Known, valueOf } from "../../../engine/contract/figures.ts";
import { shareExceeds } from "../../../lib/stats/significance.ts";

export interface Standings {
  /** The best, and those who cannot be told from them; best first. */
  leaders: Known[];
  /** The same from the other end. */
  trailers: Known[];
  /** Whether the worst can be told from the best. */
  spread: boolean;
  /** Whether the exact solution did the ranking. */
  exact: boolean;
}

export function standingsOf({ rows, confidence }: Figures, metric: string): Standings {
  const all = rows.filter((row) => row.metric === metric);
  const exact = all.every((row) => row.exact !== null);
  const value = (row: Known): number => (exact ? row.exact : valueOf(row)) ?? 0;
  // A lead that does not show in the figures as they are printed is none.
  const beats = (a: Known, b: Known): boolean =>
    value(a) - value(b) >= 1e-4 && (exact || shareExceeds(value(a), value(b), a.games ?? 0, all.length, confidence));
  const ranked = all.toSorted((a, b) => value(b) - value(a));
  const [best, worst] = [ranked[0], ranked[ranked.length - 1]];
  return {
    leaders: ranked.filter((row) => !beats(best, row)),
    trailers: ranked.toReversed().filter((row) => !beats(row, worst)),
    spread: beats(best, worst),
    exact,
  };
}
