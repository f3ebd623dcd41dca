// What the dice do. Engines and solvers are given this, and assume nothing more. What a casino pays is another matter.
import { groupBy, times } from "../base/lists.ts";

/** The pips of each die. */
export type Dice = readonly number[];

export interface Chances {
  /** Three dice each, all equally likely, so a likelier throw stands here more often. At most 255. */
  throws: readonly Dice[];
}

const SIDES = 6;

/** In the order of docs/dice-stream.md. */
export const FAIR_DICE: Chances = {
  throws: times(SIDES * SIDES * SIDES, (o) =>
    [o / (SIDES * SIDES), o / SIDES, o].map((digit) => (Math.floor(digit) % SIDES) + 1),
  ),
};

/** Two kernels work a throw's dice out from its number, which holds only for these. */
export function areFair({ throws }: Chances): boolean {
  return throws.join(" ") === FAIR_DICE.throws.join(" ");
}

/** One throw that stands for all that are alike, with their count among `Chances.throws`. */
export interface Outcome {
  dice: Dice;
  ways: number;
}

/** The throws that differ in what `keyOf` sees, in the order in which they first come. */
export function outcomesOf({ throws }: Chances, keyOf: (dice: Dice) => string | number): Outcome[] {
  return [...groupBy(throws, keyOf).values()].map((alike) => ({ dice: alike[0], ways: alike.length }));
}
