// Compared strategies against each of several kinds of opponent: how each does at its worst.

import { headlineOf, type VariantResult } from "../../../engine/result/result.ts";
import { groupBy } from "../../../lib/base/lists.ts";
import { ranked } from "../../../report/findings/ranking.ts";

export interface WorstCase {
  /** The strategy against the opponents who hurt it most. */
  variant: VariantResult;
  /** Whether that is below a fair share, by more than luck. */
  short: boolean;
}

/** A shortfall that does not show in the figures as they are printed is none. */
const VISIBLE = 5e-5;

/** For each compared strategy, with the one that holds up best first. The variants differ only in the strategies. */
export function worstCasesOf(variants: readonly VariantResult[]): WorstCase[] {
  const worst = [...groupBy(variants, ({ contender }) => contender).values()].flatMap((own) => ranked(own).slice(-1));
  return ranked(worst).map((variant) => {
    const [row, { fair = 0 }] = [headlineOf(variant), variant.model.outline.headlines[0]];
    return { variant, short: (row?.exact ?? row?.high ?? fair) < fair - VISIBLE };
  });
}
