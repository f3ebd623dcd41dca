// What a game makes of its tallies.

import type { Key } from "../../lib/dice/stream.ts";
import { type Bin, type Interval, mean, momentsOf, quantile, rate } from "../../lib/stats/intervals.ts";
import { binsOf } from "../../lib/tally/histogram.ts";
import { histogramOf, sumOf, type Tally } from "../../lib/tally/tally.ts";
import type { Figure, Known } from "./figures.ts";
import type { DetailsOf, GameKind, SetupOf } from "./worker.ts";

/** Why the spread of a figure is not known yet, so that its interval is not to be trusted. */
export type Doubt = "never won" | "one result" | { shareOfOneGame: number };

export interface Estimate extends Interval {
  /** Those behind it, if not all. */
  games?: number;
  /** How to test it against the exact value, where such a test can be trusted. */
  audit?: "rate" | "mean";
  doubt?: Doubt;
  /** Its interval was widened, because about this share of the wagers lies in streaks too rare to have come. */
  rareShare?: number;
  /** For the edge of one bet: the dollars wagered on it in a game, on average. */
  wagered?: number;
}

/** How to work a figure out game by game: the mean of one column over `per`, or minus the ratio of two. */
export type Pairing = { columns: [string]; per: number } | { columns: [string, string] };

/** How one figure follows from a tally. */
export interface Method {
  /** The sums and histograms that its value and interval rest on. */
  reads: string[];
  pairing?: Pairing;
  /** Undefined if the tally lacks it. */
  estimate: (tally: Tally, confidence: number) => Estimate | undefined;
}

export type Statistic = Figure & Method;

/** The money in hand, in dollars, before the first roll and after each. */
export type MoneyPath = number[];

/** All of it must follow from its arguments, and use only arithmetic that every JavaScript engine does alike. */
export interface Estimator<K extends GameKind> {
  /** In the order of summary.csv. */
  statistics(setup: SetupOf<K>): Statistic[];
  /** For a game played for money: games 1 to `count`, played again as they are asked for. */
  moneyPaths?(setup: SetupOf<K>, key: Key, count: number, prepared?: Uint8Array): Iterable<MoneyPath>;
  /** What the game's report needs beyond these rows. */
  details?(setup: SetupOf<K>, figures: { rows: readonly (Known & Pick<Estimate, "wagered">)[] }): DetailsOf<K>;
}

// The methods that games have in common.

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
