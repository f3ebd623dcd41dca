// The probability distribution of throws, fair or weighted. Engines and solvers assume nothing else about the dice.
// Payouts are defined elsewhere.
import { groupBy, sum, times } from "../base/lists.ts";

/** The pips of each die. */
export type Dice = readonly number[];

export interface Chances {
  /** At most 255 throws, equally likely unless `weighted` is set. */
  throws: readonly Dice[];
  weighted?: {
    /** The chance of each throw. */
    chances: readonly number[];
    /** Cumulative bounds: a random 32-bit word selects the first throw whose bound is above it. The last is 2^32. */
    bounds: readonly number[];
  };
}

const SIDES = 6;

/** Every throw of three fair dice, in the order of docs/dice-stream.md. */
export const FAIR_DICE: Chances = {
  throws: times(SIDES * SIDES * SIDES, (o) =>
    [o / (SIDES * SIDES), o / SIDES, o].map((digit) => (Math.floor(digit) % SIDES) + 1),
  ),
};

/** Whether these are exactly FAIR_DICE. Two kernels derive the dice from a throw's index, which needs that. */
export function areFair({ throws, weighted }: Chances): boolean {
  const fair = FAIR_DICE.throws;
  return (
    !weighted &&
    throws.length === fair.length &&
    throws.every((dice, at) => dice.length === 3 && dice.every((pips, die) => pips === fair[at][die]))
  );
}

/** The weighted draw of docs/dice-stream.md. Its operations and their order must never change. */
export function weightedBy(throws: readonly Dice[], weights: readonly number[]): Chances {
  const whole = sum(weights);
  let soFar = 0;
  const bounds = weights.map((weight) => {
    soFar += weight;
    return Math.round((soFar / whole) * 2 ** 32);
  });
  return { throws, weighted: { chances: weights.map((weight) => weight / whole), bounds } };
}

/** The index of the weighted throw that an unsigned word gives. */
export function indexFor(bounds: readonly number[], word: number): number {
  let index = 0;
  while (word >= bounds[index]) index++;
  return index;
}

/**
 * A class of equivalent throws, represented by one of them. Its chance is `ways / outOf`, which are integers unless the
 * dice are weighted.
 */
export interface Outcome {
  dice: Dice;
  ways: number;
  outOf: number;
}

/** Groups the possible throws by `keyOf`, in order of first appearance. */
export function outcomesOf({ throws, weighted }: Chances, keyOf: (dice: Dice) => string | number): Outcome[] {
  const possible = throws
    .map((dice, index) => ({ dice, ways: weighted?.chances[index] ?? 1 }))
    .filter(({ ways }) => ways > 0);
  return [...groupBy(possible, ({ dice }) => keyOf(dice)).values()].map((alike) => ({
    dice: alike[0].dice,
    ways: sum(alike.map(({ ways }) => ways)),
    outOf: weighted ? 1 : throws.length,
  }));
}
