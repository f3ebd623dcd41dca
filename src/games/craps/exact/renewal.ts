// A shortcut for distribution.ts. If every shooter starts from the same table and money does not affect play, hands are
// independent. One hand has few nets, so solving one and convolving costs far less than solving the whole session.

import type { NetChance } from "../../../engine/contract/worker.ts";
import { gcd } from "../../../lib/base/numbers.ts";
import type { Budget } from "./budget.ts";
import type { TableStates } from "./table-states.ts";

/** The longest array of nets, reachable or not, that the convolution may use. */
const MOST_STEPS = 200_000;
/** A way to reach a net that is less likely than this is left out. */
const NEGLIGIBLE = 1e-22;

/** Whether every seven-out found so far leads back to the opening state. The only clock must count shooters. */
export function renews(tableStates: TableStates): boolean {
  const opening = tableStates.opening();
  return tableStates.all.every(({ moves }) => moves.every(({ ticks, to }) => ticks === 0 || to === opening));
}

/** The values that have a chance above 0, the likeliest first. */
interface Ranked {
  gains: Int32Array;
  chances: Float64Array;
}

function ranked(all: Float64Array): Ranked {
  const possible: number[] = [];
  for (let at = 0; at < all.length; at++) if (all[at] > 0) possible.push(at);
  possible.sort((a, b) => all[b] - all[a]);
  return { gains: new Int32Array(possible), chances: new Float64Array(possible.map((at) => all[at])) };
}

/** From the chances of 0, 1, 2 … for two independent variables, the chances of their sum. */
function convolved(one: Float64Array, other: Float64Array, budget: Budget): Float64Array {
  const parts = ranked(other);
  const sums = new Float64Array(one.length + other.length - 1);
  for (let at = 0; at < one.length; at++) if (one[at] > 0) budget.spend(spread(sums, at, one[at], parts, 0));
  return sums;
}

/** `convolved(one, one)` in half the steps, since a + b is as likely as b + a. */
function selfConvolved(one: Float64Array, budget: Budget): Float64Array {
  const parts = ranked(one);
  const sums = new Float64Array(2 * one.length - 1);
  parts.chances.forEach((chance, rank) => {
    const gain = parts.gains[rank];
    if (chance * chance >= NEGLIGIBLE) sums[2 * gain] += chance * chance;
    budget.spend(spread(sums, gain, 2 * chance, parts, rank + 1));
  });
  return sums;
}

/** Adds the ranked chances from `rank` on into `sums`, scaled by `chance` and shifted by `from`. Returns the steps. */
function spread(sums: Float64Array, from: number, chance: number, { gains, chances }: Ranked, rank: number): number {
  const least = NEGLIGIBLE / chance;
  let i = rank;
  for (; i < gains.length && chances[i] >= least; i++) sums[from + gains[i]] += chance * chances[i];
  return i - rank;
}

/** The distribution of the sum of `shooters` hands, by repeated doubling. */
function sumOf(hand: Float64Array, shooters: number, budget: Budget): Float64Array {
  if (shooters === 1) return hand;
  const twice = selfConvolved(sumOf(hand, Math.floor(shooters / 2), budget), budget);
  return shooters % 2 === 0 ? twice : convolved(twice, hand, budget);
}

/** The nets of `shooters` hands, from one hand's in ascending order. Undefined if they span too long an array. */
export function netsOver(hand: readonly NetChance[], shooters: number, budget: Budget): NetChance[] | undefined {
  const least = hand[0].cents;
  const step = hand.reduce((common, { cents }) => gcd(common, cents - least), 0) || 1;
  const steps = (hand[hand.length - 1].cents - least) / step;
  if (shooters * steps > MOST_STEPS) return undefined;
  const chances = new Float64Array(steps + 1);
  for (const { cents, chance } of hand) chances[(cents - least) / step] = chance;
  const nets: NetChance[] = [];
  sumOf(chances, shooters, budget).forEach((chance, at) => {
    if (chance > 0) nets.push({ cents: shooters * least + at * step, chance });
  });
  return nets;
}
