// The pass line's rules as pure functions. Every line bet, and the puck itself, follows them.

import { pairs } from "../../../lib/base/lists.ts";
import { gcd } from "../../../lib/base/numbers.ts";
import { type Chances, type Dice, outcomesOf } from "../../../lib/dice/chances.ts";

/** The value of the point on a come-out roll, when the puck is off. */
export const OFF = 0;
export const POINTS: readonly number[] = [4, 5, 6, 8, 9, 10];
export const CRAPLESS_POINTS: readonly number[] = [2, 3, 4, 5, 6, 8, 9, 10, 11, 12];

export function pointsAt(crapless: boolean): readonly number[] {
  return crapless ? CRAPLESS_POINTS : POINTS;
}

/** What a roll does to the pass line: wins, loses, sets the point, or leaves the shooter to roll again. */
export type Call = "win" | "loss" | "point" | "again";

export function totalOf(dice: Dice): number {
  return dice[0] + dice[1];
}

/** The 21 distinct rolls. Each pair a < b below 7 stands for the dice a + 1 ≤ b. */
export const ROLLS = pairs(7).map(([a, b]) => ({ low: a + 1, total: a + 1 + b }));

interface TotalWays {
  total: number;
  ways: number;
  outOf: number;
}

const TOTALS = new WeakMap<Chances, readonly TotalWays[]>();

/** The chance of each possible total, in ascending order. Unless the dice are weighted, common factors are removed. */
export function totalsOf(chances: Chances): readonly TotalWays[] {
  const known = TOTALS.get(chances);
  if (known) return known;
  const outcomes = outcomesOf(chances, totalOf);
  const common = chances.weighted ? 1 : outcomes.map(({ ways }) => ways).reduce(gcd);
  const totals = outcomes
    .map(({ dice, ways, outOf }) => ({ total: totalOf(dice), ways: ways / common, outOf: outOf / common }))
    .sort((a, b) => a.total - b.total);
  TOTALS.set(chances, totals);
  return totals;
}

export function callOf(point: number, total: number, crapless = false): Call {
  if (point !== OFF) return total === point ? "win" : total === 7 ? "loss" : "again";
  if (total === 7) return "win";
  if (crapless) return "point";
  return total === 11 ? "win" : total <= 3 || total === 12 ? "loss" : "point";
}

export function pointAfter(point: number, total: number, call: Call): number {
  return call === "point" ? total : call === "again" ? point : OFF;
}

/** A pair of dice with this total, for callers to which the faces do not matter. */
export function diceFor(total: number): Dice {
  return [Math.floor(total / 2), Math.ceil(total / 2)];
}
