// Significance tests and goodness-of-fit tests.

import { sum } from "../base/lists.ts";
import { critical, twoSidedP } from "./distributions.ts";

/** The critical value for one of many comparisons, by Bonferroni's bound. */
export function criticalAmong(comparisons: number, confidence: number, freedom = Infinity): number {
  return critical(1 - (1 - confidence) / Math.max(1, comparisons), freedom);
}

/**
 * Whether one of k shares of the same n games is really above another, even if the two were picked after
 * looking. The test is McNemar's, with a continuity correction.
 */
export function shareExceeds(a: number, b: number, n: number, k: number, confidence: number): boolean {
  return n * (a - b) - 1 > criticalAmong((k * (k - 1)) / 2, confidence) * Math.sqrt(n * (a + b));
}

/** Chernoff's bound on the chance of a share this far from the truth. It holds for rare events too. */
export function ratePValueBound(share: number, truth: number, n: number): number {
  const term = (seen: number, expected: number): number => (seen === 0 ? 0 : seen * Math.log(seen / expected));
  return Math.min(1, 2 * Math.exp(-n * (term(share, truth) + term(1 - share, Math.max(0, 1 - truth)))));
}

export function meanPValue(estimate: number, stderr: number, truth: number, n: number): number {
  return twoSidedP((estimate - truth) / stderr, n - 1);
}

/** The z-score for 80% power: a normal variable exceeds it one time in five. */
export const POWER_80 = 0.8416;

/** The number of games needed to detect a difference of this size with 80% power. */
export function gamesToSettle(difference: number, stderr: number, n: number, threshold: number): number {
  return n * (((threshold + POWER_80) * stderr) / difference) ** 2;
}

// Goodness of fit: how far counts are from their expected chances.

/**
 * Pearson's chi-squared as a z-score (Wilson and Hilferty, 1931), so that tables of different sizes can be compared.
 * Use it only as a score: with few counts it is far from normal.
 */
export function misfit(counts: readonly number[], chances: readonly number[]): number {
  const [n, freedom] = [sum(counts), counts.length - 1];
  let chiSquared = 0;
  for (let cell = 0; cell < counts.length; cell++) {
    const expected = n * chances[cell];
    chiSquared += ((counts[cell] - expected) * (counts[cell] - expected)) / expected;
  }
  const spread = 2 / (9 * freedom);
  return (Math.cbrt(chiSquared / freedom) - 1 + spread) / Math.sqrt(spread);
}

/**
 * A bound on the p-value of the counts, valid for any sample size: e^−t (et/f)^f, where t is the log of the likelihood
 * ratio and f the degrees of freedom (Agrawal, IEEE Transactions on Information Theory 66, 2020).
 */
export function misfitBound(counts: readonly number[], chances: readonly number[]): number {
  const [n, freedom] = [sum(counts), counts.length - 1];
  const t = sum(counts.map((count, cell) => (count === 0 ? 0 : count * Math.log(count / (n * chances[cell])))));
  return t <= freedom ? 1 : Math.exp(freedom * (1 + Math.log(t / freedom)) - t);
}
