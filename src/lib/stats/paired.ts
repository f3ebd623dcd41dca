// Differences between two strategies that played the same games.
import { critical, twoSidedP } from "./distributions.ts";
import { around, pointEstimate, type Interval } from "./intervals.ts";

/** Sums over n games of some columns, and of the product of any two. */
export interface Columns {
  n: number;
  sums: readonly bigint[];
  product: (i: number, j: number) => bigint;
}

/** The sum of squares of a weighted sum of the columns. */
function squares({ product }: Columns, weights: readonly bigint[]): bigint {
  let total = 0n;
  weights.forEach((a, i) => {
    weights.forEach((b, j) => {
      total += a * b * product(i, j);
    });
  });
  return total;
}

/** The mean of (a − b) / per, for the columns [a, b]. */
export function meanDifference(columns: Columns, confidence: number, per: number): Interval {
  const { n, sums } = columns;
  const difference = sums[0] - sums[1];
  const spread = Number(BigInt(n) * squares(columns, [1n, -1n]) - difference * difference) / (n * (n - 1));
  return around(Number(difference) / (n * per), Math.sqrt(spread / n) / per, n, confidence);
}

/** −Σxa/Σya − (−Σxb/Σyb) by the paired delta method, for the columns [xa, xb, ya, yb]. */
export function lossRatioDifference(columns: Columns, confidence: number): Interval {
  const { n } = columns;
  const [xa, xb, ya, yb] = columns.sums;
  if (ya === 0n || yb === 0n) return pointEstimate(null);
  // The gradient, times ya²·yb²: in integers, equal strategies differ by exactly 0.
  const gradient = [-ya * yb * yb, yb * ya * ya, xa * yb * yb, -xb * ya * ya];
  const stderr = Math.sqrt((Number(squares(columns, gradient)) * n) / (n - 1)) / Number((ya * yb) ** 2n);
  return around(Number(xb * ya - xa * yb) / Number(ya * yb), stderr, n, confidence);
}

/** a − b from the two separate intervals. Their margins are added, which is valid whatever the correlation. */
export function unpairedDifference(a: Interval, b: Interval, confidence: number): Interval {
  if (a.estimate === null || b.estimate === null) return pointEstimate(null);
  const estimate = a.estimate - b.estimate;
  if (a.low === null || a.high === null || b.low === null || b.high === null) return pointEstimate(estimate);
  const [low, high] = [a.low - b.high, a.high - b.low];
  const margin = estimate > 0 ? estimate - low : high - estimate;
  const slack = a.slack === undefined ? undefined : a.slack + (b.slack ?? 0);
  return { estimate, stderr: margin / critical(confidence), low, high, slack };
}

export function pValue({ estimate, stderr }: Interval, n: number): number | null {
  if (estimate === 0) return 1;
  return estimate === null || stderr === null ? null : twoSidedP(estimate / stderr, n - 1);
}

/** Holm's step-down adjustment (Scandinavian Journal of Statistics 6, 1979). */
export function holm(ps: readonly (number | null)[]): (number | null)[] {
  const tests = ps.flatMap((p, index) => (p === null ? [] : [{ p, index }])).sort((a, b) => a.p - b.p);
  const adjusted: (number | null)[] = ps.map(() => null);
  let floor = 0;
  tests.forEach(({ p, index }, rank) => {
    floor = Math.max(floor, Math.min(1, p * (tests.length - rank)));
    adjusted[index] = floor;
  });
  return adjusted;
}
