// The dice as a shooter throws them: fair, or weighted as a scenario assumes.

import { sum, times } from "../../../lib/base/lists.ts";
import { type Chances, type Dice, FAIR_DICE, weightedBy } from "../../../lib/dice/chances.ts";
import { callOf, OFF, totalOf, totalsOf } from "./pass-line.ts";

/** How the dice are weighted. Exactly one of `srr`, `totals` and `faces` is set. */
export interface Weighting {
  /** The sevens-to-rolls ratio: one 7 in `srr` rolls. */
  srr?: number;
  /** The ways to roll each total. Fair dice have from 1 to 6. */
  totals?: Record<string, number>;
  faces?: readonly number[];
  fairComeOut: boolean;
}

export interface Shooter {
  comeOut: Chances;
  onPoint: Chances;
  /** Absent for fair dice. */
  weighting?: Weighting;
}

export const FAIR_SHOOTER: Shooter = { comeOut: FAIR_DICE, onPoint: FAIR_DICE };

export function chancesAt({ comeOut, onPoint }: Shooter, point: number): Chances {
  return point === OFF ? comeOut : onPoint;
}

/** Calls `make` once for the come-out dice and once for the point-on dice, and returns a lookup by point. */
export function byPoint<T>({ comeOut, onPoint }: Shooter, make: (chances: Chances) => T): (point: number) => T {
  const first = make(comeOut);
  const later = onPoint === comeOut ? first : make(onPoint);
  return (point) => (point === OFF ? first : later);
}

/** The 36 pairs, sorted by total and then by the first die, as docs/dice-stream.md specifies. */
const PAIRS: Dice[] = times(36, (index) => [Math.floor(index / 6) + 1, (index % 6) + 1]).sort(
  (a, b) => totalOf(a) - totalOf(b),
);

function weightOf(dice: Dice, { srr, totals, faces }: Weighting): number {
  const total = totalOf(dice);
  if (faces) return faces[dice[0] - 1] * faces[dice[1] - 1];
  // The six sevens then weigh 30 in all, and the thirty other pairs 30 × (srr − 1).
  if (srr !== undefined) return total === 7 ? 5 : srr - 1;
  const ways = totals?.[total];
  return ways === undefined ? 1 : ways / PAIRS.filter((pair) => totalOf(pair) === total).length;
}

export function shooterOf(weighting: Weighting): Shooter {
  const onPoint = weightedBy(
    PAIRS,
    PAIRS.map((dice) => weightOf(dice, weighting)),
  );
  return {
    comeOut: weighting.fairComeOut
      ? weightedBy(
          PAIRS,
          PAIRS.map(() => 1),
        )
      : onPoint,
    onPoint,
    weighting,
  };
}

/** The chance of a roll whose total passes the test. */
export function chanceThat(chances: Chances, holds: (total: number) => boolean): number {
  return sum(totalsOf(chances).map(({ total, ways, outOf }) => (holds(total) ? ways / outOf : 0)));
}

export function chanceOfPoint({ comeOut }: Shooter, crapless: boolean): number {
  return chanceThat(comeOut, (total) => callOf(OFF, total, crapless) === "point");
}

export function canSevenOut(shooter: Shooter, crapless: boolean): boolean {
  return chanceOfPoint(shooter, crapless) > 0 && chanceThat(shooter.onPoint, (total) => total === 7) > 0;
}
