// What the dice do. Engines and solvers are given this, and assume nothing more. What a casino pays is another matter.
import { groupBy, sum, times } from "../base/lists.ts";

/** The pips of each die. */
export type Dice = readonly number[];

export interface Chances {
  /** At most 255. They are equally likely, unless they are weighted. */
  throws: readonly Dice[];
  weighted?: {
    /** The chance of each throw. */
    chances: readonly number[];
    /** A word gives the first throw whose bound is above it. The last bound is 2^32. */
    bounds: readonly number[];
  };
}

const SIDES = 6;

/** In the order of docs/dice-stream.md. */
export const FAIR_DICE: Chances = {
  throws: times(SIDES * SIDES * SIDES, (o) =>
    [o / (SIDES * SIDES), o / SIDES, o].map((digit) => (Math.floor(digit) % SIDES) + 1),
  ),
};

/** Two kernels work a throw's dice out from its number, which holds only for these. */
export function areFair({ throws, weighted }: Chances): boolean {
  return !weighted && throws.join(" ") === FAIR_DICE.throws.join(" ");
}

/** The weighted draw of docs/dice-stream.md. Its arithmetic, and the order of it, never change. */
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

/** One throw that stands for all that are alike. Their chance is `ways` in `outOf`, which are whole unless they are weighted. */
export interface Outcome {
  dice: Dice;
  ways: number;
  outOf: number;
}

/** The possible throws that differ in what `keyOf` sees, in the order in which they first come. */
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
