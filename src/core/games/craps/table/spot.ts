// The vocabulary in which bets.ts describes each bet.
import type { Ratio } from "./options.ts";

/** A roll, with what the table knew before it. `points` and `totals` already include it. */
export interface Roll {
  total: number;
  /** The lower of the two dice. */
  low: number;
  point: number;
  /** Bit n is set if this shooter has made the point n. */
  points: number;
  /** Bit n is set if n has rolled since the last 7. */
  totals: number;
}

/** A come bet `moves` to its number. */
export type Verdict = "stays" | "wins" | "loses" | "pushes" | "moves";

export type Opening = "always" | "come-out" | "point on" | "new shooter" | "after a 7" | "behind its bet" | "never";

/** A place on the layout where chips can sit. Most bets have one; come bets have one more for each number. */
export interface Spot {
  name: string;
  /** The bet that it counts toward: `come` for `come 6`. */
  bet: string;
  /** When chips can be put there. */
  opens: Opening;
  decide: (roll: Roll) => Verdict;
  /** What a win pays, less any commission on it. */
  pay: (stake: number, roll: Roll) => number;
  /** The ratio of a bet that is always paid alike, which decides its proper stakes. */
  pays?: Ratio;
  /** Once made, it stays until it is decided. */
  contract?: boolean;
  offOnComeOut?: boolean;
  /** The table's `min` binds it. */
  hasMinimum?: boolean;
  /** A commission paid when the bet is made. */
  fee?: (stake: number) => number;
  /** For odds: the spot that they back, and the number when it is not the table's point. */
  backs?: { spot: string; number?: number; dont: boolean };
  /** What it needs beyond the point and the total. */
  needs?: "faces" | "points";
  /** The totals that it waits for, as bits. */
  collects?: number;
}
