// The interface through which a game turns its tallies into estimates, and the methods that games share.

import type { Key } from "../../lib/dice/stream.ts";
import {
  type Bin,
  type Interval,
  mean,
  type Moments,
  momentsOf,
  quantile,
  rate,
  variance,
} from "../../lib/stats/intervals.ts";
import { binsOf } from "../../lib/tally/histogram.ts";
import { histogramOf, sumOf, type Tally } from "../../lib/tally/tally.ts";
import type { Figure, Known } from "./figures.ts";
import type { DetailsOf, GameKind, SetupOf } from "./worker.ts";

/** Why a figure's variance is not known yet, so that its interval cannot be trusted. */
export type Doubt = "never won" | "one result" | { shareOfOneGame: number };

export interface Estimate extends Interval {
  /** The number of games behind the estimate, if not all of them. */
  games?: number;
  /** Which test compares the estimate with the exact value. Absent if no test is reliable. */
  audit?: "rate" | "mean";
  doubt?: Doubt;
  /** Set if the interval was widened: about this share of the wagers lies in streaks too rare to have occurred. */
  rareShare?: number;
  /** For the edge of one bet: the dollars wagered on it in a game, on average. */
  wagered?: number;
}

/**
 * How to compute a figure from per-game columns, for paired comparisons: the mean of one column divided by `per`, or
 * minus the ratio of two columns' sums.
 */
export type Pairing = { columns: [string]; per: number } | { columns: [string, string] };

/** How one figure is estimated from a tally. */
export interface Method {
  /** The names of the sums and histograms that `estimate` reads. */
  reads: string[];
  pairing?: Pairing;
  /** Returns undefined if the tally has no data for the figure. */
  estimate: (tally: Tally, confidence: number) => Estimate | undefined;
}

export type Statistic = Figure & Method;

/** The money in hand, in dollars, before the first roll and after each. */
export type MoneyPath = number[];

/** The games that may be played again for a report's details: from game 1 on, until either limit is reached. */
export interface Sample {
  key: Key;
  games: number;
  rolls: number;
}

/** Every method must be pure, and use only arithmetic that gives the same result in every JavaScript engine. */
export interface Estimator<K extends GameKind> {
  /** In the order of summary.csv. */
  statistics(setup: SetupOf<K>): Statistic[];
  /** For a game played for money: the bankroll paths of games 1 to `count`, replayed lazily. */
  moneyPaths?(setup: SetupOf<K>, key: Key, count: number, prepared?: Uint8Array): Iterable<MoneyPath>;
  /** What the game's report needs beyond these rows. */
  details?(
    setup: SetupOf<K>,
    figures: { rows: readonly (Known & Pick<Estimate, "wagered">)[] },
    sample: Sample,
  ): DetailsOf<K>;
}

// The methods that games have in common.

/** The share of games that the sum named `sum` counts. `column` is 1 for those games and 0 for the others. */
export function rateOf(sum: string, column = sum): Method {
  return {
    reads: [sum],
    pairing: { columns: [column], per: 1 },
    estimate: (tally, confidence) => ({ ...rate(Number(sumOf(tally, sum)), tally.games, confidence), audit: "rate" }),
  };
}

/** The mean game length, from the histogram named `unit`. `of` transforms each length first. */
export function lengthOf(unit: string, column = unit, of?: (length: number) => number): Method {
  return {
    reads: [unit],
    pairing: { columns: [column], per: 1 },
    estimate: (tally, confidence) => ({ ...mean(momentsOf(histogramOf(tally, unit), of), confidence), audit: "mean" }),
  };
}

/** Makes a method for any quantile of a histogram of lengths or cents. The methods share one cached list of bins. */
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

/** If one game supplies more than this share of the variance, the variance is not yet reliable. */
const MOST_SHARE = 0.05;

/** A doubt about a mean, if it rests on one game. `best` and `worst` name the extremes in the tally. */
export function dominatedByOne(tally: Tally, own: Moments, [best, worst]: readonly string[]): Doubt | undefined {
  const average = Number(own.x) / own.n;
  // A score is the value in the best game, and minus the value in the worst.
  const [above, below] = [best, worst].map((name) => tally.extremes.get(name)?.score ?? -Infinity);
  const furthest = Math.max(0, above - average, below + average);
  const share = (furthest * furthest) / (variance(own) * (own.n - 1));
  return share > MOST_SHARE ? { shareOfOneGame: share } : undefined;
}
