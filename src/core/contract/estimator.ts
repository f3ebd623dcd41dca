// What a game makes of its tallies.
import type { Key } from "../dice/stream.ts";
import type { Interval } from "../stats/intervals.ts";
import type { Tally } from "../tally/tally.ts";
import type { Figure } from "./figures.ts";

export interface Estimate extends Figure, Interval {
  games: number;
  /** How to test it against the exact value, where such a test can be trusted. */
  audit?: "rate" | "mean";
}

/** Why some intervals are not to be trusted yet. */
export interface Doubt {
  /** Null for the main figures, on which rankings and `precision` rest. */
  subject: string | null;
  cause: "never won" | "one result" | { shareOfOneGame: number };
}

/** The money in hand, in dollars, before the first roll and after each. */
export type MoneyPath = number[];

/** All of it must follow from its arguments, and use only arithmetic that every JavaScript engine does alike. */
export interface Estimator<Setup = unknown> {
  estimates(setup: Setup, tally: Tally, confidence: number): Estimate[];
  /** The headline figure, from the job's trailed sums alone. */
  headline(trailed: readonly string[], tally: Tally, confidence: number): Interval;
  doubts?(setup: Setup, tally: Tally): Doubt[];
  /** For a game played for money: games 1 to `count`, played again. */
  moneyPaths?(setup: Setup, key: Key, count: number): MoneyPath[];
}

export function inDoubt(doubts: readonly Doubt[] = []): boolean {
  return doubts.some(({ subject }) => subject === null);
}
