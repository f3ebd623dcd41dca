// The methods that games have in common.

import { type Bin, mean, momentsOf, quantile, rate } from "../../lib/stats/intervals.ts";
import { binsOf } from "../../lib/tally/histogram.ts";
import { COUNTED_IN_FULL, histogramOf, isFull, sumOf, type Tally } from "../../lib/tally/tally.ts";
import type { Method } from "./estimator.ts";

/** The share of games that a sum counts. `column` has 1 for each of them. */
export function rateOf(sum: string, column = sum): Method {
  return {
    reads: [sum],
    pairing: { columns: [column], per: 1 },
    estimate: (tally, confidence) => ({ ...rate(Number(sumOf(tally, sum)), tally.games, confidence), audit: "rate" }),
  };
}

/** The mean length in a histogram's unit, or of what `of` makes of it. */
export function lengthOf(unit: string, column = unit, of?: (length: number) => number): Method {
  return {
    reads: [unit],
    pairing: { columns: [column], per: 1 },
    estimate: (tally, confidence) => ({ ...mean(momentsOf(histogramOf(tally, unit), of), confidence), audit: "mean" }),
  };
}

/** A method for any quantile of a histogram of lengths, or of cents. They share the sorting of its bins. */
export function quantilesOf(name: string, per: number): (q: number) => Method {
  let sorted: { tally: Tally; games: number; bins: Bin[] } | undefined;
  return (q) => ({
    reads: [name],
    estimate(tally, confidence) {
      const { games } = tally;
      if (sorted?.tally !== tally || sorted.games !== games)
        sorted = { tally, games, bins: binsOf(histogramOf(tally, name), per) };
      return quantile(sorted.bins, games, q, confidence);
    },
  });
}

/** For a figure that the first release did not count, and that its checkpoints and shards therefore lack. */
export function ifCountedInFull(method: Method): Method {
  return {
    ...method,
    reads: [...method.reads, COUNTED_IN_FULL],
    estimate: (tally, confidence) => (isFull(tally) ? method.estimate(tally, confidence) : undefined),
  };
}
