// A log's hands: each shooter's rolls, up to the seven-out. The log is taken to begin with a come-out roll.

import { sum } from "../../../lib/base/lists.ts";
import { type Histogram, histogramFrom } from "../../../lib/tally/histogram.ts";
import { handLengths } from "../exact/hands.ts";
import { callOf, OFF, pointAfter } from "../rules/pass-line.ts";
import { FAIR_SHOOTER } from "../rules/shooter.ts";
import type { Log } from "./read.ts";

export interface Hands {
  /** The lengths of the hands that ended in a seven-out. */
  lengths: Histogram;
  finished: number;
  /** The rolls after the last seven-out. */
  unfinished: number;
  pointsMade: number;
  /** The longest hand, which may be the unfinished one. `from` is its first roll, counting from 1. */
  longest: { rolls: number; from: number; points: number; finished: boolean };
}

export function handsIn(log: Log): Hands {
  const lengths = new Map<number, number>();
  let longest = { rolls: 0, from: 1, points: 0, finished: false };
  let [point, rolls, points, finished, pointsMade] = [OFF, 0, 0, 0, 0];
  for (let index = 0; index < log.count; index++) {
    const { total } = log.at(index);
    const call = callOf(point, total);
    const sevenOut = point !== OFF && call === "loss";
    if (point !== OFF && call === "win") [points, pointsMade] = [points + 1, pointsMade + 1];
    point = pointAfter(point, total, call);
    if (++rolls > longest.rolls) longest = { rolls, from: index + 2 - rolls, points, finished: sevenOut };
    if (!sevenOut) continue;
    lengths.set(rolls, (lengths.get(rolls) ?? 0) + 1);
    [rolls, points, finished] = [0, 0, finished + 1];
  }
  return { lengths: histogramFrom([...lengths]), finished, unfinished: rolls, pointsMade, longest };
}

/** The chance of each length of hand, with fair dice. */
export const fairHand = (): number[] => handLengths(FAIR_SHOOTER, false);

/** Beyond this many rolls the hazard per roll is constant, so `chanceOfHand` extrapolates. */
const STEADY_AFTER = 4000;
/** The smallest chance that can be reported, since the distribution from `fairHand` is truncated. */
export const LEAST_CHANCE = 1e-15;

/** The chance that a fair log of `rolls` rolls holds a hand of at least `length`, finished or not. */
export function chanceOfHand(length: number, rolls: number, hand: readonly number[] = fairHand()): number {
  if (length > rolls) return 0;
  const atOnce = sum(hand.slice(length));
  const last = Math.min(rolls, STEADY_AFTER);
  // Either the first hand is that long, or it is shorter and the rest of the log holds one.
  const within = new Float64Array(last + 1);
  for (let left = length; left <= last; left++) {
    let chance = atOnce;
    for (let first = 1; first < Math.min(length, hand.length); first++) chance += hand[first] * within[left - first];
    within[left] = Math.min(1, chance);
  }
  if (rolls === last || within[last] > 1 - 1e-9) return within[last];
  const [earlier, later] = [last / 2, last].map((left) => -Math.log1p(-within[left]));
  return -Math.expm1(-later - ((later - earlier) * (rolls - last)) / (last / 2));
}

/** The median of the longest hand in fair logs of so many rolls. */
export function usualLongest(rolls: number): number {
  const hand = fairHand();
  let length = 1;
  while (chanceOfHand(length + 1, rolls, hand) >= 0.5) length++;
  return length;
}
